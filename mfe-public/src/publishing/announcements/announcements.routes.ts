import type { PageRoute } from '@cairn/ui';
import { AnnouncementPage, loadAnnouncementPage } from './AnnouncementPage';
import { AnnouncementsPage, loadAnnouncementsPage } from './AnnouncementsPage';

export const announcementRoutes: PageRoute[] = [
  { path: 'announcements', Component: AnnouncementsPage, load: loadAnnouncementsPage },
  { path: 'announcements/:id', Component: AnnouncementPage, load: loadAnnouncementPage },
];
