import { badInput, mapPage, type CalendarEvent, type EventFilter, type Viewer } from '@cairn/contracts';
import type { Handlers, LongList, Runtime } from '@cairn/runtime';
import { presentEvent } from './events.presenter';
import { createEventStore } from './events.store';

export function eventHandlers({
  database,
}: Runtime): Handlers<'GET /api/events' | 'GET /api/events/:id' | 'GET /api/admin/events'> {
  const storeFor = (viewer: Viewer) => createEventStore(database, viewer);

  async function* presentInBatches(caller: Viewer, query: EventFilter) {
    for await (const rows of storeFor(caller).listInBatches(query)) yield rows.map(presentEvent);
  }

  return {
    'GET /api/events': async ({ caller, query }) => {
      if (query.startDate && query.endDate && query.endDate < query.startDate) {
        throw badInput({ endDate: 'endDate must not be before startDate' });
      }
      const { items, total } = await storeFor(caller).listUnlessLong(query);
      if (items) return { items: items.map(presentEvent), total };
      return { items: [], total, batches: presentInBatches(caller, query) } satisfies LongList<CalendarEvent>;
    },

    'GET /api/events/:id': async ({ caller, params }) => presentEvent(await storeFor(caller).get(params.id)),

    'GET /api/admin/events': async ({ caller, query }) =>
      mapPage(await storeFor(caller).listSeries(query), (row) => ({
        ...presentEvent(row),
        occurrences: row.occurrences,
        schedules: row.schedules,
      })),
  };
}
