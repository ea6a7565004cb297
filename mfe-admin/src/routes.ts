import { createElement } from 'react';
import { Navigate, type RouteObject } from 'react-router-dom';
import { AlertsPage } from './publishing/alerts/AlertsPage';
import { CallListPage } from './publishing/alerts/CallListPage';
import { FlyerPage } from './publishing/alerts/FlyerPage';
import { AnnouncementsAdminPage } from './publishing/announcements/AnnouncementsAdminPage';
import { ConditionsPage } from './publishing/conditions/ConditionsPage';
import { BackupsPage } from './views/backups/BackupsPage';
import { OffsiteSetupPage } from './views/backups/OffsiteSetupPage';
import { DashboardPage } from './views/dashboard/DashboardPage';
import { EventsAdminPage } from './calendar/events/EventsAdminPage';
import { SeriesPage } from './calendar/events/SeriesPage';
import { AdminFrame } from './core/frame/AdminFrame';
import type { AdminSection } from './core/frame/AdminMenu';
import { PermissionGate } from './core/frame/PermissionGate';
import { Guide, GuideLinks } from './views/guide/Guide';
import { HealthPage } from './views/health/HealthPage';
import { RecentImportsPage } from './core/importing/RecentImportsPage';
import { LibraryAdminPage } from './record/library/LibraryAdminPage';
import { MeetingStepsPage } from './governance/meeting-steps/MeetingStepsPage';
import { CertificatePage } from './governance/meeting-notices/CertificatePage';
import { LettersPage } from './governance/meeting-notices/LettersPage';
import { SignInLettersPage } from './governance/sign-in-letters/SignInLettersPage';
import { DoorPage } from './governance/door/DoorPage';
import { DoorsPage } from './governance/door/DoorsPage';
import { PrintBallotsPage } from './governance/door/PrintBallotsPage';
import { PrintedRollPage } from './governance/door/PrintedRollPage';
import { RoomScreenPage } from './governance/door/RoomScreenPage';
import { LabelsPage } from './governance/meeting-notices/LabelsPage';
import { MeetingNoticesPage } from './governance/meeting-notices/MeetingNoticesPage';
import { RecordPage } from './governance/meeting-notices/RecordPage';
import { SheetPage } from './governance/meeting-notices/SheetPage';
import { VotePage } from './governance/votes/pages/VotePage';
import { VoteReportPage } from './governance/votes/pages/VoteReportPage';
import { VotesPage } from './governance/votes/pages/VotesPage';
import { BinPage } from './views/history/BinPage';
import { HistoryPage } from './views/history/HistoryPage';
import { MeetingsAdminPage } from './record/meetings/MeetingsAdminPage';
import { MinutesPage } from './record/minutes/MinutesPage';
import { BoardAdminPage } from './people/board/BoardAdminPage';
import { MailSettingsPage } from './people/mail-settings/MailSettingsPage';
import { TextSettingsPage } from './people/text-settings/TextSettingsPage';
import { InboxPage } from './governance/requests/InboxPage';
import { RequestPage } from './governance/requests/RequestPage';
import { LotRequests } from './governance/requests/LotRequests';
import { KindsPage } from './governance/request-kinds/KindsPage';
import { LinksAdminPage } from './publishing/links/LinksAdminPage';
import { UsersPage } from './people/accounts/UsersPage';
import { MyAccountPage } from './people/accounts/MyAccountPage';
import { SecondStepPage } from './people/accounts/second-step/SecondStepPage';
import { ImportMinutesPage } from './record/minutes-imports/ImportMinutesPage';
import { WordpressPage } from './record/wordpress/WordpressPage';
import { PagesAdminPage } from './publishing/pages/PagesAdminPage';
import { ElectionPage } from './governance/elections/ElectionPage';
import { PastTermsPage } from './governance/elections/PastTermsPage';
import { ProjectsAdminPage } from './publishing/projects/ProjectsAdminPage';
import { RecordExportPage } from './views/record-export/RecordExportPage';
import { GuestListPage } from './calendar/rsvps/GuestListPage';
import { RsvpsAdminPage } from './calendar/rsvps/RsvpsAdminPage';
import { RedirectsPage } from './core/redirects/RedirectsPage';
import { SearchAdminPage } from './views/search/SearchAdminPage';
import { SettingsPage } from './core/settings/SettingsPage';
import { LotPage } from './people/lots/LotPage';
import { LotsPage } from './people/lots/LotsPage';
import { ResidentsPage } from './people/subscribers/ResidentsPage';

/** Paths are relative to /admin. A new page joins a section, so that the menu stays at seven entries. */
const sections: AdminSection[] = [
  {
    name: 'News',
    icon: 'note',
    needs: 'content',
    routes: [
      { path: 'announcements', Component: AnnouncementsAdminPage, menu: 'Announcements' },
      { path: 'alerts', Component: AlertsPage, menu: 'Alerts', needs: 'alerts' },
      { path: 'alerts/:id/call-list', Component: CallListPage, needs: 'residents' },
      { path: 'alerts/:id/flyer', Component: FlyerPage, needs: 'alerts' },
      { path: 'conditions', Component: ConditionsPage, menu: 'Conditions', needs: 'alerts' },
      { path: 'projects', Component: ProjectsAdminPage, menu: 'Projects' },
    ],
  },
  {
    name: 'Meetings & Events',
    icon: 'calendar',
    needs: 'records',
    routes: [
      { path: 'events', Component: EventsAdminPage, menu: 'Events', needs: 'content' },
      { path: 'events/:seriesId', Component: SeriesPage, needs: 'content' },
      { path: 'meetings/:eventId', Component: MeetingStepsPage },
      { path: 'meeting-notes', Component: MeetingsAdminPage, menu: 'Meeting Notes' },
      { path: 'meeting-notes/:id', Component: MinutesPage },
      { path: 'meeting-notes/import', Component: ImportMinutesPage },
      { path: 'votes', Component: VotesPage, menu: 'Votes', needsLots: true },
      { path: 'votes/:id', Component: VotePage },
      { path: 'votes/:id/report', Component: VoteReportPage },
      { path: 'meeting-notices', Component: MeetingNoticesPage, menu: 'Notices', needs: 'residents' },
      { path: 'meeting-notices/:id', Component: RecordPage, needs: 'residents' },
      { path: 'meeting-notices/:id/sheet', Component: SheetPage, needs: 'residents' },
      { path: 'meeting-notices/:id/labels', Component: LabelsPage, needs: 'residents' },
      { path: 'meeting-notices/:id/letters', Component: LettersPage, needs: 'residents' },
      { path: 'meeting-notices/:id/certificate', Component: CertificatePage, needs: 'residents' },
      { path: 'rsvps', Component: RsvpsAdminPage, menu: 'RSVPs', needs: 'residents' },
      { path: 'rsvps/:id', Component: GuestListPage, needs: 'residents' },
      { path: 'door', Component: DoorsPage, menu: 'At the Door', needs: 'door', needsLots: true },
      { path: 'door/:id', Component: DoorPage, needs: 'door' },
      { path: 'door/:id/screen', Component: RoomScreenPage, needs: 'door' },
      { path: 'door/:id/roll', Component: PrintedRollPage, needs: 'door' },
      { path: 'door/:id/ballots', Component: PrintBallotsPage },
    ],
  },
  {
    name: 'Documents & Pages',
    icon: 'file',
    needs: 'content',
    routes: [
      { path: 'documents', Component: LibraryAdminPage, menu: 'Documents', needs: 'records' },
      { path: 'pages', Component: PagesAdminPage, menu: 'Pages' },
      { path: 'local-links', Component: LinksAdminPage, menu: 'Local Links' },
      { path: 'search', Component: SearchAdminPage, menu: 'Site Search', needs: 'settings' },
    ],
  },
  {
    name: 'People & Inbox',
    icon: 'people',
    needs: 'residents',
    routes: [
      { path: 'requests', Component: InboxPage, menu: 'Inbox', needs: 'requests' },
      { path: 'requests/:id', Component: RequestPage, needs: 'requests' },
      { path: 'request-kinds', Component: KindsPage },
      { path: 'messages', element: createElement(Navigate, { to: '/admin/requests', replace: true }) },
      { path: 'residents', Component: ResidentsPage, menu: 'Residents' },
      { path: 'sign-in-letters', Component: SignInLettersPage },
      { path: 'lots', Component: LotsPage, menu: 'Lots', needsLots: true },
      { path: 'lots/:id', element: createElement(LotPage, { More: LotRequests }) },
      { path: 'board', Component: BoardAdminPage, menu: 'Board', needs: 'records' },
      { path: 'board/election', Component: ElectionPage, needs: 'records' },
      { path: 'board/past', Component: PastTermsPage, needs: 'records' },
      { path: 'users', Component: UsersPage, menu: 'Users', needs: 'accounts' },
      { path: 'account', Component: MyAccountPage, needs: 'own-account' },
      { path: 'account/two-step', Component: SecondStepPage, needs: 'own-account' },
    ],
  },
  {
    name: 'Settings',
    icon: 'sliders',
    needs: 'settings',
    routes: [
      { path: 'settings', Component: SettingsPage, menu: 'Site Settings' },
      { path: 'mail', Component: MailSettingsPage, menu: 'Email', needs: 'accounts' },
      { path: 'texts', Component: TextSettingsPage, menu: 'Text Messages', needs: 'accounts' },
      { path: 'redirects', Component: RedirectsPage, menu: 'Redirects' },
      { path: 'health', Component: HealthPage, menu: 'Site Health', needs: 'operations' },
    ],
  },
  {
    name: 'Upkeep',
    icon: 'clock',
    needs: 'records',
    routes: [
      { path: 'history', Component: HistoryPage, menu: 'History' },
      { path: 'bin', Component: BinPage, menu: 'Trash' },
      { path: 'wordpress', Component: WordpressPage, menu: 'WordPress Import' },
      { path: 'imports', Component: RecentImportsPage, menu: 'Recent Imports' },
      { path: 'backups', Component: BackupsPage, menu: 'Backups', needs: 'backups' },
      { path: 'backups/offsite', Component: OffsiteSetupPage, needs: 'backups' },
      { path: 'export', Component: RecordExportPage, menu: 'Export' },
    ],
  },
];

export const routes: RouteObject[] = [
  {
    element: createElement(AdminFrame, { sections, Footer: GuideLinks }),
    children: [
      { index: true, Component: DashboardPage },
      { path: 'guide', Component: Guide },
      { path: 'guide/:task', Component: Guide },
      ...sections.flatMap(({ needs, routes }) =>
        routes.map((route) => ({
          element: createElement(PermissionGate, { needs: route.needs ?? needs }),
          children: [route],
        })),
      ),
    ],
  },
];
