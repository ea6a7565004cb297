import { createService, type Runtime } from '@cairn/runtime';
import { alertHandlers } from './publishing/alerts/alerts.routes';
import { announcementHandlers } from './publishing/announcements/announcements.routes';
import { documentTextHandlers } from './core/documents/document-texts';
import { binHandlers } from './views/bin/bin.routes';
import { documentHandlers } from './core/documents/documents.routes';
import { electionHandlers } from './governance/elections/elections.routes';
import { eventHandlers } from './calendar/events/events.routes';
import { feedHandlers } from './views/feed/feed.routes';
import { historyHandlers } from './views/history/history.routes';
import { recentImportHandlers } from './core/imports/imports.routes';
import { libraryHandlers } from './record/library/library.routes';
import { mailingHandlers } from './people/mailings/mailings.routes';
import { manifestHandlers } from './views/manifest/manifest.routes';
import { meetingNoticeHandlers } from './governance/meeting-notices/meeting-notices.routes';
import { meetingHandlers } from './record/meetings/meetings.routes';
import { minutesHandlers } from './record/minutes/minutes.routes';
import { motionHandlers } from './record/motions/motions.routes';
import { boardHandlers } from './people/board/board.routes';
import { messageHandlers } from './people/messages/messages.routes';
import { linkHandlers } from './publishing/links/links.routes';
import { minutesImportHandlers } from './record/minutes-imports/minutes-imports.routes';
import { pageHandlers } from './publishing/pages/pages.routes';
import { pictureHandlers } from './views/pictures/pictures.routes';
import { projectHandlers } from './publishing/projects/projects.routes';
import { rsvpHandlers } from './calendar/rsvps/rsvps.routes';
import { searchHandlers } from './views/search/search.routes';
import { settingsHandlers } from './core/settings/settings.routes';
import { sitemapHandlers } from './views/sitemap/sitemap.routes';
import { subscriberHandlers } from './people/subscribers/subscribers.routes';

export { importCalendar } from './calendar/import/import';
export * as minutesImport from './record/minutes-imports/for-commands';
export { contentSchema } from './schema';

export function createContentService(runtime: Runtime) {
  return createService('content', runtime, {
    ...alertHandlers(runtime),
    ...announcementHandlers(runtime),
    ...documentTextHandlers(runtime),
    ...binHandlers(runtime),
    ...documentHandlers(runtime),
    ...electionHandlers(runtime),
    ...eventHandlers(runtime),
    ...feedHandlers(runtime),
    ...historyHandlers(runtime),
    ...recentImportHandlers(runtime),
    ...libraryHandlers(runtime),
    ...mailingHandlers(runtime),
    ...manifestHandlers(runtime),
    ...meetingNoticeHandlers(runtime),
    ...meetingHandlers(runtime),
    ...minutesHandlers(runtime),
    ...motionHandlers(runtime),
    ...boardHandlers(runtime),
    ...messageHandlers(runtime),
    ...linkHandlers(runtime),
    ...minutesImportHandlers(runtime),
    ...pageHandlers(runtime),
    ...pictureHandlers(runtime),
    ...projectHandlers(runtime),
    ...rsvpHandlers(runtime),
    ...searchHandlers(runtime),
    ...settingsHandlers(runtime),
    ...sitemapHandlers(runtime),
    ...subscriberHandlers(runtime),
  });
}
