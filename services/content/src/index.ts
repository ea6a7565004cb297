import { createService, type Runtime } from '@cairn/runtime';
import { announcementHandlers } from './announcements/announcements.routes';
import { documentHandlers } from './documents/documents.routes';
import { eventHandlers } from './events/events.routes';
import { projectHandlers } from './projects/projects.routes';
import { settingsHandlers } from './settings/settings.routes';

export { importCalendar } from './events/import/import';
export { contentSchema } from './schema';

export function createContentService(runtime: Runtime) {
  return createService('content', runtime, {
    ...announcementHandlers(runtime),
    ...documentHandlers(runtime),
    ...eventHandlers(runtime),
    ...projectHandlers(runtime),
    ...settingsHandlers(runtime),
  });
}
