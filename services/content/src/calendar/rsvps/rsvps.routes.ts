import { toLocalDate, mapPage, toWallClock, type rsvpRoutes } from '@cairn/contracts';
import { sendSpreadsheet, type Columns, type Handlers, type Runtime } from '@cairn/runtime';
import { createEventStore } from '../events/events.store';
import { createRsvpQueue } from './rsvp-queue';
import { getPlaces } from './places';
import { findRsvpByToken } from './rsvp-links';
import { createRsvpEdits } from './rsvps.edits';
import { presentOwnRsvp, presentRsvp, presentTally } from './rsvps.presenter';
import { createRsvpStore, type RsvpRow } from './rsvps.store';

const COLUMNS: Columns<RsvpRow> = {
  Name: ({ name }) => name,
  Email: ({ email }) => email,
  Phone: ({ phone }) => phone,
  'Party size': ({ partySize }) => partySize,
  Answered: ({ createdAt }) => toWallClock(createdAt).slice(0, 16).replace('T', ' '),
  'Added by': ({ isByBoard }) => (isByBoard ? 'The board' : 'Themselves'),
};

export function rsvpHandlers({ database }: Runtime): Handlers<keyof typeof rsvpRoutes> {
  const store = createRsvpStore(database);
  const edits = createRsvpEdits(database);
  const enqueue = createRsvpQueue();

  return {
    'GET /api/events/:id/places': async ({ caller, params }) =>
      getPlaces(await store.getTally((await createEventStore(database, caller).get(params.id)).id)),

    'POST /api/rsvps': async ({ caller, body: { website, ...answer } }) => {
      // `website` is a honeypot. Bots get the normal response.
      if (!website) await enqueue(() => edits.answer(caller, answer));
      return { eventId: answer.eventId };
    },

    'POST /api/rsvps/check': async ({ body }) => {
      const rsvp = await findRsvpByToken(database, body.token);
      return presentOwnRsvp(rsvp, await store.getTally(rsvp.eventId));
    },

    'POST /api/rsvps/change': async ({ caller, body }) =>
      edits.resize(caller, await findRsvpByToken(database, body.token), body.partySize),

    'POST /api/rsvps/withdraw': async ({ caller, body }) =>
      edits.erase(caller, (await findRsvpByToken(database, body.token)).id),

    'GET /api/admin/rsvp-tallies': async ({ query }) => mapPage(await store.listTallies(query), presentTally),

    'GET /api/admin/events/:id/rsvp-tally': async ({ params }) =>
      presentTally(await store.getTally(params.id)),

    'GET /api/admin/events/:id/rsvps': async ({ params, query }) =>
      mapPage(await store.list((await store.getTally(params.id)).id, query), presentRsvp),

    'GET /api/admin/events/:id/rsvps/export': async ({ params, response }) => {
      const { id, title, eventDate } = await store.getTally(params.id);
      const { items } = await store.list(id);
      await sendSpreadsheet(response, `RSVPs ${toLocalDate(eventDate)} ${title}`, COLUMNS, items);
    },

    'POST /api/admin/rsvps': async ({ caller, body }) => presentRsvp(await edits.add(caller, body)),

    'PUT /api/admin/rsvps/:id': async ({ caller, params, body }) =>
      presentRsvp(await edits.update(caller, params.id, body)),

    'DELETE /api/admin/rsvps/:id': ({ caller, params }) => edits.erase(caller, params.id),
  };
}
