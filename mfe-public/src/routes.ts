import { loadOrReload } from '@cairn/ui';
import type { ComponentType } from 'react';
import type { RouteObject } from 'react-router-dom';
import { AnnouncementPage } from './publishing/announcements/AnnouncementPage';
import { AnnouncementsPage } from './publishing/announcements/AnnouncementsPage';
import { BoardPage } from './people/board/BoardPage';
import { ContactPage } from './people/contact/ContactPage';
import { contactAction } from './people/contact/send-message';
import { CalendarPage } from './calendar/events/CalendarPage';
import { EventPage } from './calendar/events/EventPage';
import { HomePage } from './views/home/HomePage';
import { MeetingsPage } from './record/meetings/MeetingsPage';
import { MeetingPage } from './record/meetings/MeetingPage';
import { LocalLinksPage } from './publishing/links/LocalLinksPage';
import { ProjectPage } from './publishing/projects/ProjectPage';
import { ProjectsPage } from './publishing/projects/ProjectsPage';
import { answerAction, ownRsvpAction } from './calendar/rsvps/rsvps.actions';
import { changeAction, linkAction, subscribeAction } from './people/subscribers/subscription-forms';

/** A page whose code is fetched only by those who open it. */
const apart =
  <Name extends string>(load: () => Promise<Record<NoInfer<Name>, ComponentType>>, name: Name) =>
  async () => ({ Component: (await loadOrReload(load))[name] });

const subscriptionPages = () => import('./people/subscribers/SubscriptionPages');

export const routes: RouteObject[] = [
  { index: true, Component: HomePage },
  { path: 'announcements', Component: AnnouncementsPage },
  { path: 'announcements/:id', Component: AnnouncementPage },
  { path: 'projects', Component: ProjectsPage },
  { path: 'projects/:id', Component: ProjectPage },
  { path: 'calendar', Component: CalendarPage },
  { path: 'calendar/:id', Component: EventPage, action: answerAction },
  {
    path: 'rsvp',
    lazy: apart(() => import('./calendar/rsvps/OwnRsvpPage'), 'OwnRsvpPage'),
    action: ownRsvpAction,
  },
  { path: 'meeting-notes', Component: MeetingsPage },
  { path: 'meeting-notes/:id', Component: MeetingPage },
  { path: 'decisions', lazy: apart(() => import('./record/motions/DecisionsPage'), 'DecisionsPage') },
  { path: 'documents', lazy: apart(() => import('./record/library/LibraryPage'), 'LibraryPage') },
  { path: 'pages/:slug', lazy: apart(() => import('./publishing/pages/PlainPagePage'), 'PlainPagePage') },
  { path: 'local-links', Component: LocalLinksPage },
  { path: 'search', lazy: apart(() => import('./views/search/SearchPage'), 'SearchPage') },
  { path: 'board', Component: BoardPage },
  { path: 'board/past', lazy: apart(() => import('./people/board/PastBoardsPage'), 'PastBoardsPage') },
  { path: 'contact', Component: ContactPage, action: contactAction },
  {
    path: 'subscribe',
    lazy: apart(() => import('./people/subscribers/SubscribePage'), 'SubscribePage'),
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
