import { createElement } from 'react';
import type { RouteObject } from 'react-router-dom';
import { AlertsPage } from './publishing/alerts/AlertsPage';
import { CallListPage } from './publishing/alerts/CallListPage';
import { FlyerPage } from './publishing/alerts/FlyerPage';
import { AnnouncementsAdminPage } from './publishing/announcements/AnnouncementsAdminPage';
import { BackupsPage } from './views/backups/BackupsPage';
import { DashboardPage } from './views/dashboard/DashboardPage';
import { EventsAdminPage } from './calendar/events/EventsAdminPage';
import { SeriesPage } from './calendar/events/SeriesPage';
import { AdminFrame } from './core/frame/AdminFrame';
import type { AdminSection } from './core/frame/AdminMenu';
import { HealthPage } from './views/health/HealthPage';
import { RecentImportsPage } from './core/importing/RecentImportsPage';
import { LibraryAdminPage } from './record/library/LibraryAdminPage';
import { GiveNoticePage } from './governance/meeting-notices/GiveNoticePage';
import { LabelsPage } from './governance/meeting-notices/LabelsPage';
import { MeetingNoticesPage } from './governance/meeting-notices/MeetingNoticesPage';
import { RecordPage } from './governance/meeting-notices/RecordPage';
import { SheetPage } from './governance/meeting-notices/SheetPage';
import { BinPage } from './views/history/BinPage';
import { HistoryPage } from './views/history/HistoryPage';
import { MeetingsAdminPage } from './record/meetings/MeetingsAdminPage';
import { MinutesPage } from './record/minutes/MinutesPage';
import { BoardAdminPage } from './people/board/BoardAdminPage';
import { InboxPage } from './people/messages/InboxPage';
import { LinksAdminPage } from './publishing/links/LinksAdminPage';
import { UsersPage } from './people/accounts/UsersPage';
import { MyAccountPage } from './people/accounts/MyAccountPage';
import { ImportMinutesPage } from './record/minutes-imports/ImportMinutesPage';
import { PagesAdminPage } from './publishing/pages/PagesAdminPage';
import { ElectionPage } from './governance/elections/ElectionPage';
import { PastTermsPage } from './governance/elections/PastTermsPage';
import { ProjectsAdminPage } from './publishing/projects/ProjectsAdminPage';
import { RecordExportPage } from './views/record-export/RecordExportPage';
import { GuestListPage } from './calendar/rsvps/GuestListPage';
import { RsvpsAdminPage } from './calendar/rsvps/RsvpsAdminPage';
import { SettingsPage } from './core/settings/SettingsPage';
import { ResidentsPage } from './people/subscribers/ResidentsPage';

/** Paths are relative to /admin. */
const sections: AdminSection[] = [
  {
    routes: [
      { index: true, Component: DashboardPage, menu: ['Dashboard', 'map'] },
      { path: 'messages', Component: InboxPage, menu: ['Inbox', 'mail'] },
    ],
  },
  {
    name: 'News',
    routes: [
      { path: 'announcements', Component: AnnouncementsAdminPage, menu: ['Announcements', 'note'] },
      { path: 'alerts', Component: AlertsPage, menu: ['Alerts', 'alert'] },
      { path: 'alerts/:id/call-list', Component: CallListPage },
      { path: 'alerts/:id/flyer', Component: FlyerPage },
      { path: 'projects', Component: ProjectsAdminPage, menu: ['Projects', 'signpost'] },
    ],
  },
  {
    name: 'Calendar',
    routes: [
      { path: 'events', Component: EventsAdminPage, menu: ['Events', 'calendar'] },
      { path: 'events/:seriesId', Component: SeriesPage },
      { path: 'rsvps', Component: RsvpsAdminPage, menu: ['RSVPs', 'people'] },
      { path: 'rsvps/:id', Component: GuestListPage },
      { path: 'meeting-notes', Component: MeetingsAdminPage, menu: ['Meeting Notes', 'file'] },
      { path: 'meeting-notes/:id', Component: MinutesPage },
      { path: 'meeting-notes/import', Component: ImportMinutesPage },
      { path: 'meeting-notices', Component: MeetingNoticesPage, menu: ['Notices', 'flag'] },
      { path: 'meeting-notices/give/:eventId', Component: GiveNoticePage },
      { path: 'meeting-notices/:id', Component: RecordPage },
      { path: 'meeting-notices/:id/sheet', Component: SheetPage },
      { path: 'meeting-notices/:id/labels', Component: LabelsPage },
    ],
  },
  {
    name: 'Reference',
    routes: [
      { path: 'documents', Component: LibraryAdminPage, menu: ['Documents', 'download'] },
      { path: 'pages', Component: PagesAdminPage, menu: ['Pages', 'edit'] },
      { path: 'local-links', Component: LinksAdminPage, menu: ['Local Links', 'external'] },
    ],
  },
  {
    name: 'People',
    routes: [
      { path: 'residents', Component: ResidentsPage, menu: ['Residents', 'pin'] },
      { path: 'board', Component: BoardAdminPage, menu: ['Board', 'people'] },
      { path: 'board/election', Component: ElectionPage },
      { path: 'board/past', Component: PastTermsPage },
      { path: 'users', Component: UsersPage, menu: ['Users', 'lock'] },
      { path: 'account', Component: MyAccountPage },
    ],
  },
  {
    name: 'Upkeep',
    routes: [
      { path: 'history', Component: HistoryPage, menu: ['History', 'clock'] },
      { path: 'bin', Component: BinPage, menu: ['Bin', 'trash'] },
      { path: 'imports', Component: RecentImportsPage, menu: ['Recent Imports', 'repeat'] },
      { path: 'settings', Component: SettingsPage, menu: ['Site Settings', 'sliders'] },
      { path: 'health', Component: HealthPage, menu: ['Site Health', 'check'] },
      { path: 'backups', Component: BackupsPage },
      { path: 'export', Component: RecordExportPage, menu: ['Export', 'upload'] },
    ],
  },
];

export const routes: RouteObject[] = [
  { element: createElement(AdminFrame, { sections }), children: sections.flatMap(({ routes }) => routes) },
];
