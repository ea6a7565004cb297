import {
  CHECK_YOUR_EMAIL,
  toLocalDate,
  mapPage,
  type subscriberRoutes,
  type Page,
  type Preferences,
} from '@cairn/contracts';
import { isDuplicate, sendSpreadsheet, type Handlers, type Runtime } from '@cairn/runtime';
import { getSettings } from '../../core';
import { listResidentLots } from '../lots/resident-ties';
import { EXPORTED } from './export';
import { presentSubscriber } from './subscribers.presenter';
import { createSubscriberStore } from './subscribers.store';
import type { SubscriberRow } from './subscribers.table';
import { createSubscriptionStore } from './subscriptions.store';

export function subscriberHandlers({
  database,
}: Runtime): Handlers<Exclude<keyof typeof subscriberRoutes, 'POST /api/admin/subscribers/import'>> {
  const store = createSubscriberStore(database);
  const subscriptions = createSubscriptionStore(database);

  /** Spells each neighborhood as the board does. */
  async function normalizeNeighbourhoods<Fields extends Preferences>(fields: Fields) {
    const { neighbourhoods: known } = await getSettings(database);
    const names = fields.neighbourhoods?.map(
      (name) => known.find((one) => one.toLowerCase() === name.toLowerCase()) ?? name,
    );
    return { ...fields, neighbourhoods: names && [...new Set(names)] };
  }

  /** A name may itself hold a comma. */
  async function parseNeighbourhoods(parameters: string[] = []) {
    const { neighbourhoods: known } = await getSettings(database);
    const list = parameters.join();
    const pieces = list
      .split(',')
      .map((piece) => piece.trim())
      .filter(Boolean);
    return [...pieces, ...known.filter((name) => `,${list},`.includes(`,${name},`))];
  }

  async function presentPage(page: Page<SubscriberRow>) {
    const getLots = await listResidentLots(
      database,
      page.items.map(({ id }) => id),
    );
    return mapPage(page, (row) => presentSubscriber(row, getLots(row.id)));
  }

  const present = async (row: SubscriberRow) =>
    presentSubscriber(row, (await listResidentLots(database, [row.id]))(row.id));

  return {
    'POST /api/subscriptions': async ({ caller, body: { email, website, ...preferences } }) => {
      const request = async () =>
        subscriptions.request(caller, email, await normalizeNeighbourhoods(preferences));
      // The board may be adding the same address at this moment.
      if (!website)
        await request().catch((error: Error) => (isDuplicate(error) ? request() : Promise.reject(error)));
      return { message: CHECK_YOUR_EMAIL };
    },

    'POST /api/subscriptions/check': ({ body }) => subscriptions.check(body.token),

    'POST /api/subscriptions/confirm': ({ caller, body }) => subscriptions.confirm(caller, body.token),

    'POST /api/subscriptions/change': async ({ caller, body: { token, ...preferences } }) =>
      subscriptions.change(caller, token, await normalizeNeighbourhoods(preferences)),

    'POST /api/subscriptions/unsubscribe': ({ caller, body }) =>
      subscriptions.unsubscribe(caller, body.token),

    'GET /api/admin/subscribers': async ({ query }) => presentPage(await store.list(query)),

    'GET /api/admin/subscribers/counts': () => store.counts(),

    'GET /api/admin/subscribers/unmailable': async ({ query: { neighbourhoods, ...paging } }) =>
      presentPage(await store.unmailable(await parseNeighbourhoods(neighbourhoods), paging)),

    'GET /api/admin/subscribers/export': async ({ query, response }) =>
      sendSpreadsheet(
        response,
        `Residents ${toLocalDate(Date.now())}`,
        EXPORTED,
        (await store.list(query)).items,
      ),

    'GET /api/admin/subscribers/:id': async ({ params }) => present(await store.get(params.id)),

    'POST /api/admin/subscribers': async ({ caller, body }) =>
      present(await store.create(caller, await normalizeNeighbourhoods(body))),

    'PUT /api/admin/subscribers/:id': async ({ caller, params, body }) =>
      present(await store.update(caller, params.id, await normalizeNeighbourhoods(body))),

    'DELETE /api/admin/subscribers/:id': ({ caller, params }) => store.erase(caller, params.id),
  };
}
