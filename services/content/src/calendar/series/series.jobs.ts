import type { Jobs, Runtime } from '@cairn/runtime';
import type { CalendarHooks } from '../events/hooks';
import { createFeeds } from '../export/feeds';
import { createSeriesEdits } from './series.edits';

export function seriesJobs(runtime: Runtime, hooks: CalendarHooks): Jobs {
  const edits = createSeriesEdits(runtime.database, hooks);
  const { buildAll } = createFeeds(runtime);

  return {
    'event.created': buildAll,
    'event.updated': buildAll,
    'event.deleted': buildAll,
    // A feed carries the association's name.
    'settings.updated': buildAll,

    'calendar.fill': async (_, caller) => {
      await edits.fill(caller);
      await buildAll();
    },
  };
}
