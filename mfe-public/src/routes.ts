import { loadOrReload } from '@cairn/ui';
import type { RouteObject } from 'react-router-dom';
import { AnnouncementPage } from './announcements/AnnouncementPage';
import { AnnouncementsPage } from './announcements/AnnouncementsPage';
import { BoardPage } from './board/BoardPage';
import { ContactPage } from './contact/ContactPage';
import { contactAction } from './contact/send-message';
import { CalendarPage } from './events/CalendarPage';
import { EventPage } from './events/EventPage';
import { HomePage } from './home/HomePage';
import { MeetingsPage } from './meetings/MeetingsPage';
import { MeetingPage } from './meetings/MeetingPage';
import { LocalLinksPage } from './links/LocalLinksPage';
import { ProjectPage } from './projects/ProjectPage';
import { ProjectsPage } from './projects/ProjectsPage';
import { OwnRsvpPage } from './rsvps/OwnRsvpPage';
import { answerAction, ownRsvpAction } from './rsvps/rsvps.actions';
import { SearchPage } from './search/SearchPage';
import { SubscribePage } from './subscribers/SubscribePage';
import { changeAction, linkAction, subscribeAction } from './subscribers/subscription-forms';
import { ChangePage, ConfirmPage, UnsubscribePage } from './subscribers/SubscriptionPages';

export const routes: RouteObject[] = [
  { index: true, Component: HomePage },
  { path: 'announcements', Component: AnnouncementsPage },
  { path: 'announcements/:id', Component: AnnouncementPage },
  { path: 'projects', Component: ProjectsPage },
  { path: 'projects/:id', Component: ProjectPage },
  { path: 'calendar', Component: CalendarPage },
  { path: 'calendar/:id', Component: EventPage, action: answerAction },
  { path: 'rsvp', Component: OwnRsvpPage, action: ownRsvpAction },
  { path: 'meeting-notes', Component: MeetingsPage },
  { path: 'meeting-notes/:id', Component: MeetingPage },
  {
    path: 'decisions',
    lazy: async () => ({
      Component: (await loadOrReload(() => import('./motions/DecisionsPage'))).DecisionsPage,
    }),
  },
  { path: 'local-links', Component: LocalLinksPage },
  { path: 'search', Component: SearchPage },
  { path: 'board', Component: BoardPage },
  { path: 'contact', Component: ContactPage, action: contactAction },
  { path: 'subscribe', Component: SubscribePage, action: subscribeAction },
  { path: 'subscription/confirm', Component: ConfirmPage, action: linkAction('confirm') },
  { path: 'subscription/change', Component: ChangePage, action: changeAction },
  { path: 'subscription/unsubscribe', Component: UnsubscribePage, action: linkAction('unsubscribe') },
];
