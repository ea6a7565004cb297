import {
  badInput,
  LONG_LIST,
  mapPage,
  type CalendarEvent,
  type EventFilter,
  type eventRoutes,
} from '@cairn/contracts';
import type { Handlers, LongList, Runtime } from '@cairn/runtime';
import { createEventEdits } from './events.edits';
import { presentEvent, presentNextDates } from './events.presenter';
import { createEventStore } from './events.store';
import { exportHandlers } from '../export/export.routes';
import { importHandlers } from '../import/import.routes';

export function eventHandlers(runtime: Runtime): Handlers<keyof typeof eventRoutes> {
  const store = createEventStore(runtime.database);
  const edits = createEventEdits(runtime.database);

  async function* presentInBatches(query: EventFilter) {
    for await (const rows of store.listInBatches(query)) yield rows.map(presentEvent);
  }

  return {
    ...exportHandlers(runtime),
    ...importHandlers(runtime),

    'GET /api/events': async ({ query }) => {
      if (query.startDate && query.endDate && query.endDate < query.startDate) {
        throw badInput({ endDate: 'endDate must not be before startDate' });
      }
      const { limit = Infinity, offset = 0 } = query;
      const page = await store.list({ ...query, limit: Math.min(limit, LONG_LIST) });
      const { total } = page;
      if (Math.min(limit, total - offset) <= LONG_LIST) return mapPage(page, presentEvent);
      return { items: [], total, batches: presentInBatches(query) } satisfies LongList<CalendarEvent>;
    },

    'GET /api/events/:id': async ({ params }) => presentEvent(await store.get(params.id)),

    'GET /api/admin/events': async ({ query }) =>
      mapPage(await store.listSeries(query), (row) => ({
        ...presentEvent(row),
        occurrences: row.occurrences,
        schedules: row.schedules,
      })),

    'POST /api/admin/events': async ({ caller, body }) => presentEvent(await edits.create(caller, body)),

    'PUT /api/admin/events/:id': async ({ caller, params, query, body }) =>
      presentEvent(await edits.update(caller, params.id, body, query.scope)),

    'DELETE /api/admin/events/:id': ({ caller, params, query }) =>
      edits.remove(caller, params.id, query.scope),

    'POST /api/admin/events/dates': async ({ body }) => {
      const { expanded, eventDate } = await edits.rehearse(body);
      return presentNextDates(expanded, eventDate);
    },
  };
}
