import { can } from '@cairn/contracts';
import { ButtonLink, Day, EmptyState, PageHeading, QueryState, Section, useUser } from '@cairn/ui';
import { useQuery } from '@tanstack/react-query';
import { Link, Navigate } from 'react-router-dom';
import { announcementsQuery } from '../../publishing/announcements/announcements.queries';
import { StatusBadge } from '../../publishing/announcements/StatusBadge';
import './dashboard.css';
import { countsQuery } from './dashboard.queries';
import { MailPaused } from './MailPaused';
import { ShowChecklist, Waiting } from './Waiting';

const COUNTS = [
  ['activeProjects', 'Active Projects', '/admin/projects', 'content'],
  ['upcomingEvents', 'Upcoming Events', '/admin/events', 'content'],
  ['meetingNotes', 'Meeting Notes', '/admin/meeting-notes', 'records'],
  ['activeMembers', 'Active Board Members', '/admin/board', 'records'],
  ['publishedAnnouncements', 'Published Announcements', '/admin/announcements', 'content'],
] as const;

const QUICK_ACTIONS = [
  { label: 'Create Announcement', to: '/admin/announcements?dialog=new', icon: 'plus', needs: 'content' },
  { label: 'Update Conditions', to: '/admin/conditions', icon: 'map', needs: 'alerts' },
  { label: 'New Event', to: '/admin/events?dialog=new', icon: 'plus', needs: 'content' },
  { label: 'New Meeting Notes', to: '/admin/meeting-notes?dialog=new', icon: 'plus', needs: 'records' },
  { label: 'New Project', to: '/admin/projects?dialog=new', icon: 'plus', needs: 'content' },
  { label: 'Manage Board', to: '/admin/board', icon: 'people', needs: 'records' },
  { label: 'Manage Users', to: '/admin/users', icon: 'lock', needs: 'accounts' },
] as const;

function Counts() {
  const user = useUser();
  return (
    <QueryState query={useQuery(countsQuery)} failure="Failed to fetch the counts">
      {(counts) => (
        <div className="counts">
          {COUNTS.filter(([, , , needs]) => can(user, needs)).map(([name, label, to]) => (
            <Link key={name} to={to} className="card count">
              <b>{counts[name].toLocaleString('en-US')}</b> <span>{label}</span>
            </Link>
          ))}
        </div>
      )}
    </QueryState>
  );
}

function RecentAnnouncements() {
  return (
    <QueryState query={useQuery(announcementsQuery({ limit: 5 }))} failure="Failed to fetch announcements">
      {({ items }) =>
        items.length === 0 ? (
          <EmptyState title="No announcements yet">
            A short welcome to the new site makes a good first one.
          </EmptyState>
        ) : (
          <ul className="recent">
            {items.map((announcement) => (
              <li key={announcement.id}>
                <Link to={`/admin/announcements?dialog=edit&id=${announcement.id}`}>
                  {announcement.title}
                </Link>
                <p className="row muted">
                  <Day of={announcement.createdAt} />
                  <StatusBadge of={announcement} />
                </p>
              </li>
            ))}
          </ul>
        )
      }
    </QueryState>
  );
}

export function DashboardPage() {
  const user = useUser();
  if (!can(user, 'content')) {
    const onlyPage = (['door', 'requests'] as const).find((page) => can(user, page)) ?? 'alerts';
    return <Navigate to={`/admin/${onlyPage}`} replace />;
  }
  const isOnBoard = can(user, 'records');
  return (
    <>
      <PageHeading
        title="Admin Dashboard"
        subtitle={`Welcome, ${user?.firstName}.`}
        action={
          <ButtonLink to="/admin/alerts" look="danger" icon="alert">
            Post an Alert
          </ButtonLink>
        }
      />
      <MailPaused />
      {isOnBoard && <Waiting />}
      <Section title="Quick Actions">
        <div className="quick-actions">
          {QUICK_ACTIONS.filter(({ needs }) => can(user, needs)).map(({ label, to, icon }, index) => (
            <ButtonLink key={to} to={to} look={index === 0 ? undefined : 'outline'} icon={icon}>
              {label}
            </ButtonLink>
          ))}
        </div>
      </Section>
      <Counts />
      <Section title="Recent Activity">
        <RecentAnnouncements />
      </Section>
      {isOnBoard && <ShowChecklist />}
    </>
  );
}
