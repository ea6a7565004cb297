import { badInput, mapPage, type CalendarEvent, type EventFilter } from '@cairn/contracts';
import type { Handlers, LongList, Runtime } from '@cairn/runtime';
import { presentEvent } from './events.presenter';
import { createEventStore } from './events.store';

export function eventHandlers({
  database,
}: Runtime): Handlers<'GET /api/events' | 'GET /api/events/:id' | 'GET /api/admin/events'> {
  const store = createEventStore(database);

  async function* presentInBatches(query: EventFilter) {
    for await (const rows of store.listInBatches(query)) yield rows.map(presentEvent);
  }

  return {
    'GET /api/events': async ({ query }) => {
      if (query.startDate && query.endDate && query.endDate < query.startDate) {
        throw badInput({ endDate: 'endDate must not be before startDate' });
      }
      const { items, total } = await store.listUnlessLong(query);
      if (items) return { items: items.map(presentEvent), total };
      return { items: [], total, batches: presentInBatches(query) } satisfies LongList<CalendarEvent>;
    },

    'GET /api/events/:id': async ({ params }) => presentEvent(await store.get(params.id)),

    'GET /api/admin/events': async ({ query }) =>
      mapPage(await store.listSeries(query), (row) => ({
        ...presentEvent(row),
        occurrences: row.occurrences,
        schedules: row.schedules,
      })),
  };
}
