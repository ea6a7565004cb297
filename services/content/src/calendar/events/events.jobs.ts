import type { Jobs, Runtime } from '@cairn/runtime';
import { createEventEdits } from './events.edits';
import { createFeeds } from '../export/feeds';

export function eventJobs(runtime: Runtime): Jobs {
  const edits = createEventEdits(runtime.database);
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
