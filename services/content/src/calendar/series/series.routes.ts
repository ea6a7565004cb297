import type { Handlers, Runtime } from '@cairn/runtime';
import { presentEvent } from '../events/events.presenter';
import type { CalendarHooks } from '../events/hooks';
import { createSeriesEdits } from './series.edits';
import { presentNextDates } from './series.presenter';

type SeriesRoute =
  | 'POST /api/admin/events'
  | 'PUT /api/admin/events/:id'
  | 'DELETE /api/admin/events/:id'
  | 'POST /api/admin/events/dates';

export function seriesHandlers({ database }: Runtime, hooks: CalendarHooks): Handlers<SeriesRoute> {
  const edits = createSeriesEdits(database, hooks);

  return {
    'POST /api/admin/events': async ({ caller, body }) => presentEvent(await edits.create(caller, body)),

    'PUT /api/admin/events/:id': async ({ caller, params, query, body }) =>
      presentEvent(await edits.update(caller, params.id, body, query.scope)),

    'DELETE /api/admin/events/:id': ({ caller, params, query }) =>
      edits.remove(caller, params.id, query.scope),

    'POST /api/admin/events/dates': async ({ caller, body }) => {
      const { expanded, eventDate } = await edits.previewDates(caller, body);
      return presentNextDates(expanded, eventDate);
    },
  };
}
