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
export const routes: RouteObject[] = [
  {
    Component: AdminFrame,
    children: [
      { index: true, Component: DashboardPage },
      { path: 'alerts', Component: AlertsPage },
      { path: 'alerts/:id/call-list', Component: CallListPage },
      { path: 'alerts/:id/flyer', Component: FlyerPage },
      { path: 'announcements', Component: AnnouncementsAdminPage },
      { path: 'events', Component: EventsAdminPage },
      { path: 'events/:seriesId', Component: SeriesPage },
      { path: 'rsvps', Component: RsvpsAdminPage },
      { path: 'rsvps/:id', Component: GuestListPage },
      { path: 'meeting-notices', Component: MeetingNoticesPage },
      { path: 'meeting-notices/give/:eventId', Component: GiveNoticePage },
      { path: 'meeting-notices/:id', Component: RecordPage },
      { path: 'meeting-notices/:id/sheet', Component: SheetPage },
      { path: 'meeting-notices/:id/labels', Component: LabelsPage },
      { path: 'projects', Component: ProjectsAdminPage },
      { path: 'meeting-notes', Component: MeetingsAdminPage },
      { path: 'meeting-notes/:id', Component: MinutesPage },
      { path: 'meeting-notes/import', Component: ImportMinutesPage },
      { path: 'documents', Component: LibraryAdminPage },
      { path: 'board', Component: BoardAdminPage },
      { path: 'board/election', Component: ElectionPage },
      { path: 'board/past', Component: PastTermsPage },
      { path: 'pages', Component: PagesAdminPage },
      { path: 'messages', Component: InboxPage },
      { path: 'residents', Component: ResidentsPage },
      { path: 'local-links', Component: LinksAdminPage },
      { path: 'users', Component: UsersPage },
      { path: 'account', Component: MyAccountPage },
      { path: 'history', Component: HistoryPage },
      { path: 'bin', Component: BinPage },
      { path: 'imports', Component: RecentImportsPage },
      { path: 'backups', Component: BackupsPage },
      { path: 'export', Component: RecordExportPage },
      { path: 'settings', Component: SettingsPage },
      { path: 'health', Component: HealthPage },
    ],
  },
];
