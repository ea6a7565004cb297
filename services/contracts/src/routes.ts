import type { z } from 'zod';
import { accountRoutes } from './people/accounts';
import { alertRoutes } from './publishing/alerts';
import { announcementRoutes } from './publishing/announcements';
import { archiveRoutes } from './core/archives';
import { backupRoutes } from './views/backups';
import { documentTextRoutes } from './core/document-texts';
import { documentRoutes } from './core/documents';
import { electionRoutes } from './governance/elections';
import { eventRoutes } from './calendar/events';
import { feedRoutes } from './views/feeds';
import { fileRoutes } from './core/files';
import { healthRoutes } from './views/health';
import { binRoutes, historyRoutes } from './views/history';
import { importRoutes } from './core/imports';
import { libraryRoutes } from './record/library';
import { mailingRoutes } from './people/mailings';
import { meetingNoticeRoutes } from './governance/meeting-notices';
import { meetingRoutes } from './record/meetings';
import { boardRoutes } from './people/board';
import { messageRoutes } from './people/messages';
import { minutesRoutes } from './record/minutes';
import { motionRoutes } from './record/motions';
import { linkRoutes } from './publishing/links';
import { minutesImportRoutes } from './record/minutes-imports';
import { pageRoutes } from './publishing/pages';
import { pictureRoutes } from './core/pictures';
import { projectRoutes } from './publishing/projects';
import { recordExportRoutes } from './views/record-export';
import type { Page } from './base/route';
import { rsvpRoutes } from './calendar/rsvps';
import { searchRoutes } from './views/search';
import { settingsRoutes } from './core/settings';
import { subscriberRoutes } from './people/subscribers';

export const routes = {
  ...accountRoutes,
  ...alertRoutes,
  ...announcementRoutes,
  ...archiveRoutes,
  ...backupRoutes,
  ...documentTextRoutes,
  ...documentRoutes,
  ...electionRoutes,
  ...eventRoutes,
  ...feedRoutes,
  ...fileRoutes,
  ...healthRoutes,
  ...historyRoutes,
  ...binRoutes,
  ...importRoutes,
  ...libraryRoutes,
  ...mailingRoutes,
  ...meetingNoticeRoutes,
  ...meetingRoutes,
  ...minutesRoutes,
  ...motionRoutes,
  ...boardRoutes,
  ...messageRoutes,
  ...linkRoutes,
  ...minutesImportRoutes,
  ...pageRoutes,
  ...pictureRoutes,
  ...projectRoutes,
  ...recordExportRoutes,
  ...rsvpRoutes,
  ...searchRoutes,
  ...settingsRoutes,
  ...subscriberRoutes,
};

export type Routes = typeof routes;
export type RouteKey = keyof Routes;

type ParamNames<Path> = Path extends `${string}:${infer Name}/${infer Rest}`
  ? Name | ParamNames<Rest>
  : Path extends `${string}:${infer Name}`
    ? Name
    : never;

export type ParamsOf<Key extends RouteKey> = Record<ParamNames<Key>, string>;

export type ParsedOf<Key extends RouteKey, Part extends 'query' | 'body'> =
  Routes[Key] extends Record<Part, infer Schema> ? z.output<Schema> : undefined;

export type AnswerOf<Key extends RouteKey> = Routes[Key] extends { list: infer Item }
  ? Page<z.output<Item>>
  : Routes[Key] extends { response: infer Schema }
    ? z.output<Schema>
    : void;
