import { Icon, useSettings, type IconName } from '@cairn/ui';
import { useEffect, useState } from 'react';
import { NavLink, Outlet, useLocation } from 'react-router-dom';
import { paintAccent } from '../settings/paint-accent';
import './frame.css';

const SECTIONS: { to: string; label: string; icon: IconName }[] = [
  { to: '/admin', label: 'Dashboard', icon: 'map' },
  { to: '/admin/alerts', label: 'Alerts', icon: 'alert' },
  { to: '/admin/announcements', label: 'Announcements', icon: 'note' },
  { to: '/admin/events', label: 'Events', icon: 'calendar' },
  { to: '/admin/rsvps', label: 'RSVPs', icon: 'people' },
  { to: '/admin/meeting-notices', label: 'Notices', icon: 'flag' },
  { to: '/admin/projects', label: 'Projects', icon: 'signpost' },
  { to: '/admin/meeting-notes', label: 'Meeting Notes', icon: 'file' },
  { to: '/admin/documents', label: 'Documents', icon: 'download' },
  { to: '/admin/pages', label: 'Pages', icon: 'edit' },
  { to: '/admin/messages', label: 'Inbox', icon: 'mail' },
  { to: '/admin/residents', label: 'Residents', icon: 'pin' },
  { to: '/admin/board', label: 'Board', icon: 'people' },
  { to: '/admin/local-links', label: 'Local Links', icon: 'external' },
  { to: '/admin/history', label: 'History', icon: 'clock' },
  { to: '/admin/bin', label: 'Bin', icon: 'trash' },
  { to: '/admin/export', label: 'Export', icon: 'upload' },
  { to: '/admin/users', label: 'Users', icon: 'lock' },
  { to: '/admin/settings', label: 'Site Settings', icon: 'sliders' },
  { to: '/admin/health', label: 'Site Health', icon: 'check' },
];

/** On a phone the sections fold away, except on the dashboard, so that each page starts in sight. */
function AdminNav() {
  const { pathname, key } = useLocation();
  const [toggledAt, setToggledAt] = useState<string>();
  const isToggled = toggledAt === key;
  const isOpen = pathname === '/admin' ? !isToggled : isToggled;
  return (
    <nav className="admin-nav" aria-label="Admin">
      <button type="button" aria-expanded={isOpen} onClick={() => setToggledAt(isToggled ? undefined : key)}>
        Admin Menu <Icon name={isOpen ? 'up' : 'down'} />
      </button>
      {SECTIONS.map(({ to, label, icon }) => (
        <NavLink key={to} to={to} end={to === '/admin'}>
          <Icon name={icon} /> {label}
        </NavLink>
      ))}
    </nav>
  );
}

export function AdminFrame() {
  // The page came with the colour of its time, and only here can that change.
  const { accentColour } = useSettings();
  useEffect(() => paintAccent(document.documentElement, accentColour), [accentColour]);

  return (
    <div className="page admin">
      <AdminNav />
      <div className="stack" data-page tabIndex={-1}>
        <Outlet />
      </div>
    </div>
  );
}
