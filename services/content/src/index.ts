import { createService, type Runtime } from '@cairn/runtime';
import { calendarDomain, createCalendarImport } from './calendar';
import { coreDomain } from './core';
import { recentImportHandlers } from './core/imports/imports.routes';
import { hooks } from './domains';
import { governanceDomain } from './governance';
import { peopleDomain } from './people';
import { publishingDomain } from './publishing';
import { recordDomain } from './record';
import { minutesHandlers } from './record/minutes/minutes.routes';
import { binHandlers } from './views/bin/bin.routes';
import { feedHandlers } from './views/feed/feed.routes';
import { historyHandlers } from './views/history/history.routes';
import { manifestHandlers } from './views/manifest/manifest.routes';
import { pictureHandlers } from './views/pictures/pictures.routes';
import { searchHandlers } from './views/search/search.routes';
import { sitemapHandlers } from './views/sitemap/sitemap.routes';
import { statusHandlers } from './views/status/status.routes';

export { minutesImport } from './record';
export { contentSchema } from './schema';

export const importCalendar = createCalendarImport(hooks);

export function createContentService(runtime: Runtime) {
  return createService('content', runtime, {
    ...coreDomain.handlers(runtime, hooks),
    ...peopleDomain.handlers(runtime),
    ...publishingDomain.handlers(runtime),
    ...calendarDomain.handlers(runtime, hooks),
    ...recordDomain.handlers(runtime, hooks),
    ...governanceDomain.handlers(runtime),
    ...binHandlers(runtime),
    ...feedHandlers(runtime),
    ...historyHandlers(runtime),
    ...manifestHandlers(runtime),
    ...minutesHandlers(runtime),
    ...pictureHandlers(runtime),
    ...recentImportHandlers(runtime),
    ...searchHandlers(runtime),
    ...sitemapHandlers(runtime),
    ...statusHandlers(runtime),
  });
}
