import { alertRoutes } from './alerts';
import { announcementRoutes } from './announcements';
import { conditionRoutes } from './conditions';
import { linkRoutes } from './links';
import { pageRoutes } from './pages';
import { projectRoutes } from './projects';

export * from './alerts';
export * from './alerts.terms';
export * from './announcements';
export * from './announcements.terms';
export * from './conditions';
export * from './links';
export * from './links.terms';
export * from './pages';
export * from './pages.terms';
export * from './projects';
export * from './projects.terms';

export const publishingRoutes = {
  ...alertRoutes,
  ...announcementRoutes,
  ...conditionRoutes,
  ...linkRoutes,
  ...pageRoutes,
  ...projectRoutes,
};

export type PublishingKind =
  'announcement' | 'alert-update' | 'project' | 'project-update' | 'page' | 'local-link' | 'condition';
