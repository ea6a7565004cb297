import { Icon, type IconName } from '@cairn/ui';
import { useRef, useState } from 'react';
import { NavLink, useLocation } from 'react-router-dom';
import './admin-menu.css';

type Entry = [label: string, path: string, icon: IconName];

const GROUPS: { name?: string; entries: Entry[] }[] = [
  {
    entries: [
      ['Dashboard', '', 'map'],
      ['Inbox', '/messages', 'mail'],
    ],
  },
  {
    name: 'News',
    entries: [
      ['Announcements', '/announcements', 'note'],
      ['Alerts', '/alerts', 'alert'],
      ['Projects', '/projects', 'signpost'],
    ],
  },
  {
    name: 'Calendar',
    entries: [
      ['Events', '/events', 'calendar'],
      ['RSVPs', '/rsvps', 'people'],
      ['Meeting Notes', '/meeting-notes', 'file'],
      ['Notices', '/meeting-notices', 'flag'],
    ],
  },
  {
    name: 'Reference',
    entries: [
      ['Documents', '/documents', 'download'],
      ['Pages', '/pages', 'edit'],
      ['Local Links', '/local-links', 'external'],
    ],
  },
  {
    name: 'People',
    entries: [
      ['Residents', '/residents', 'pin'],
      ['Board', '/board', 'people'],
      ['Users', '/users', 'lock'],
    ],
  },
  {
    name: 'Upkeep',
    entries: [
      ['History', '/history', 'clock'],
      ['Bin', '/bin', 'trash'],
      ['Recent Imports', '/imports', 'repeat'],
      ['Site Settings', '/settings', 'sliders'],
      ['Site Health', '/health', 'check'],
      ['Export', '/export', 'upload'],
    ],
  },
];

/** Where it cannot stand beside the page it folds away, so that each page starts in sight. */
export function AdminMenu() {
  const { key } = useLocation();
  const [openedAt, setOpenedAt] = useState<string>();
  const isOpen = openedAt === key;
  const toggle = useRef<HTMLButtonElement>(null);
  // A link to the present page folds away with the menu, and would take the focus with it.
  const keepFocus = () => toggle.current?.focus({ preventScroll: true });
  return (
    <nav className="admin-nav" aria-label="Admin">
      <button
        ref={toggle}
        type="button"
        aria-expanded={isOpen}
        onClick={() => setOpenedAt(isOpen ? undefined : key)}
      >
        Admin Menu <Icon name={isOpen ? 'up' : 'down'} />
      </button>
      {GROUPS.map(({ name = '', entries }) => (
        <div key={name}>
          {name && <p>{name}</p>}
          {entries.map(([label, path, icon]) => (
            <NavLink key={path} to={`/admin${path}`} end={!path} onClick={keepFocus}>
              <Icon name={icon} /> {label}
            </NavLink>
          ))}
        </div>
      ))}
    </nav>
  );
}
