import { createService, type Runtime } from '@cairn/runtime';
import { announcementHandlers } from './announcements/announcements.routes';
import { documentHandlers } from './documents/documents.routes';
import { projectHandlers } from './projects/projects.routes';
import { settingsHandlers } from './settings/settings.routes';

export { contentSchema } from './schema';

export function createContentService(runtime: Runtime) {
  return createService('content', runtime, {
    ...announcementHandlers(runtime),
    ...documentHandlers(runtime),
    ...projectHandlers(runtime),
    ...settingsHandlers(runtime),
  });
}
