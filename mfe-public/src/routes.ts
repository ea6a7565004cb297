import type { RouteObject } from 'react-router-dom';
import { AnnouncementPage } from './announcements/AnnouncementPage';
import { AnnouncementsPage } from './announcements/AnnouncementsPage';
import { BoardPage } from './board/BoardPage';
import { ContactPage } from './contact/ContactPage';
import { CalendarPage } from './events/CalendarPage';
import { EventPage } from './events/EventPage';
import { HomePage } from './home/HomePage';
import { ProjectPage } from './projects/ProjectPage';
import { ProjectsPage } from './projects/ProjectsPage';

export const routes: RouteObject[] = [
  { index: true, Component: HomePage },
  { path: 'announcements', Component: AnnouncementsPage },
  { path: 'announcements/:id', Component: AnnouncementPage },
  { path: 'projects', Component: ProjectsPage },
  { path: 'projects/:id', Component: ProjectPage },
  { path: 'calendar', Component: CalendarPage },
  { path: 'calendar/:id', Component: EventPage },
  { path: 'board', Component: BoardPage },
  { path: 'contact', Component: ContactPage },
];
