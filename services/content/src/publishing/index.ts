import type { Domain } from '../core';
import type { PeopleHooks } from '../people';
import { alertHandlers } from './alerts/alerts.routes';
import { alertTemplates } from './alerts/alerts.templates';
import { alertPhoneTemplates } from './alerts/phone-templates';
import { announcementDocuments } from './announcements/announcements.documents';
import { announcementJobs } from './announcements/announcements.jobs';
import { alertUpdateKind, announcementKind } from './announcements/announcements.kind';
import { announcementHandlers } from './announcements/announcements.routes';
import { announcements, findLastPublication } from './announcements/announcements.store';
import { announcementTemplates } from './announcements/announcements.templates';
import { moveAnnouncementsToZone } from './announcements/follow-zone';
import { conditionKind } from './conditions/conditions.kind';
import { conditionHandlers } from './conditions/conditions.routes';
import { feedHandlers } from './feed/feed.routes';
import { linkKind } from './links/links.kind';
import { linkHandlers } from './links/links.routes';
import { pageKind } from './pages/pages.kind';
import { pageHandlers } from './pages/pages.routes';
import { projectDocuments } from './projects/projects.documents';
import { projectKind, projectUpdateKind } from './projects/projects.kind';
import { projectHandlers } from './projects/projects.routes';

export { findNextAllClearEnd, getAlertStatus } from './alerts/alerts.status';
export { expireAnnouncement, narrowAnnouncement, postAnnouncement } from './announcements/posting';
export { announcements };
export { listReportedConditions } from './conditions/conditions.routes';
export { lockPages, plainPages } from './pages/pages.store';
export { createSlug } from './pages/slug';
export { visibleProjects } from './projects/projects.store';

export const publishingDomain = {
  hooks: {
    documentParents: [announcementDocuments, projectDocuments],
    lastPublications: [findLastPublication],
    mailTemplates: [alertTemplates, announcementTemplates],
    neighbourhoodTables: [{ name: announcements.name, isEdited: true }],
    phoneTemplates: [alertPhoneTemplates],
    zoneListeners: [moveAnnouncementsToZone],
  },
  kinds: () => [
    announcementKind,
    alertUpdateKind,
    conditionKind,
    linkKind,
    pageKind,
    projectKind,
    projectUpdateKind,
  ],
  handlers: (runtime) => ({
    ...alertHandlers(runtime),
    ...announcementHandlers(runtime),
    ...conditionHandlers(runtime),
    ...feedHandlers(runtime),
    ...linkHandlers(runtime),
    ...pageHandlers(runtime),
    ...projectHandlers(runtime),
  }),
  jobs: (runtime) => [announcementJobs(runtime)],
} satisfies Domain<PeopleHooks>;
