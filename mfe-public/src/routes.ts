import { loadOrReload } from '@cairn/ui';
import type { ComponentType } from 'react';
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
import { answerAction, ownRsvpAction } from './rsvps/rsvps.actions';
import { changeAction, linkAction, subscribeAction } from './subscribers/subscription-forms';

/** A page whose code is fetched only by those who open it. */
const apart =
  <Name extends string>(load: () => Promise<Record<NoInfer<Name>, ComponentType>>, name: Name) =>
  async () => ({ Component: (await loadOrReload(load))[name] });

const subscriptionPages = () => import('./subscribers/SubscriptionPages');

export const routes: RouteObject[] = [
  { index: true, Component: HomePage },
  { path: 'announcements', Component: AnnouncementsPage },
  { path: 'announcements/:id', Component: AnnouncementPage },
  { path: 'projects', Component: ProjectsPage },
  { path: 'projects/:id', Component: ProjectPage },
  { path: 'calendar', Component: CalendarPage },
  { path: 'calendar/:id', Component: EventPage, action: answerAction },
  { path: 'rsvp', lazy: apart(() => import('./rsvps/OwnRsvpPage'), 'OwnRsvpPage'), action: ownRsvpAction },
  { path: 'meeting-notes', Component: MeetingsPage },
  { path: 'meeting-notes/:id', Component: MeetingPage },
  { path: 'decisions', lazy: apart(() => import('./motions/DecisionsPage'), 'DecisionsPage') },
  { path: 'documents', lazy: apart(() => import('./library/LibraryPage'), 'LibraryPage') },
  { path: 'pages/:slug', lazy: apart(() => import('./pages/PlainPagePage'), 'PlainPagePage') },
  { path: 'local-links', Component: LocalLinksPage },
  { path: 'search', lazy: apart(() => import('./search/SearchPage'), 'SearchPage') },
  { path: 'board', Component: BoardPage },
  { path: 'board/past', lazy: apart(() => import('./board/PastBoardsPage'), 'PastBoardsPage') },
  { path: 'contact', Component: ContactPage, action: contactAction },
  {
    path: 'subscribe',
    lazy: apart(() => import('./subscribers/SubscribePage'), 'SubscribePage'),
    action: subscribeAction,
  },
  {
    path: 'subscription/confirm',
    lazy: apart(subscriptionPages, 'ConfirmPage'),
    action: linkAction('confirm'),
  },
  { path: 'subscription/change', lazy: apart(subscriptionPages, 'ChangePage'), action: changeAction },
  {
    path: 'subscription/unsubscribe',
    lazy: apart(subscriptionPages, 'UnsubscribePage'),
    action: linkAction('unsubscribe'),
  },
];
