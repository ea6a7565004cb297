import type { lotRoutes } from '@cairn/contracts';
import type { Handlers, Runtime } from '@cairn/runtime';
import type { LotHooks } from '../lots/lots.table';
import type { SubscriberHooks } from '../subscribers/hooks';
import { getLot, listLots } from './lots.reads';
import { createLotStore } from './lots.store';
import { mergeResidents } from './merge-residents';
import { createSaleStore } from './sales';
import { createTieStore } from './ties.store';

export function lotHandlers(
  { database }: Runtime,
  hooks: LotHooks & SubscriberHooks,
): Handlers<keyof typeof lotRoutes> {
  const store = createLotStore(database, hooks);
  const ties = createTieStore(database);
  const sales = createSaleStore(database, hooks);

  return {
    'GET /api/admin/lots': ({ query }) => listLots(database, query),

    'GET /api/admin/lots/:id': ({ params }) => getLot(database, params.id),

    'POST /api/admin/lots': ({ caller, body }) => store.create(caller, body),

    'PUT /api/admin/lots/:id': ({ caller, params, body }) => store.update(caller, params.id, body),

    'DELETE /api/admin/lots/:id': ({ caller, params }) => store.remove(caller, params.id),

    'POST /api/admin/lots/bulk-edit': ({ caller, body }) => store.updateAll(caller, body),

    'POST /api/admin/lots/bulk-delete': ({ caller, body }) => store.removeAll(caller, body.ids),

    'POST /api/admin/lots/:id/merge': ({ caller, params, body }) =>
      store.merge(caller, params.id, body.duplicateId),

    'POST /api/admin/lots/:id/people': ({ caller, params, body }) => ties.add(caller, params.id, body),

    'PUT /api/admin/lots/:id/people/:tieId': ({ caller, params, body }) =>
      ties.update(caller, params.id, params.tieId, body),

    'DELETE /api/admin/lots/:id/people/:tieId': ({ caller, params }) =>
      ties.erase(caller, params.id, params.tieId),

    'POST /api/admin/lots/:id/transfer': ({ caller, params, body }) => sales.record(caller, params.id, body),

    'POST /api/admin/lots/:id/transfer/undo': ({ caller, params, body }) =>
      sales.takeBack(caller, params.id, body.on),

    'POST /api/admin/subscribers/:id/merge': ({ caller, params, body }) =>
      mergeResidents(database, caller, { id: params.id, ...body }, hooks),
  };
}
