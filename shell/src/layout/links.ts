/** The top bar and the drawer. The footer has those that are `isExtra` under More. */
export const mainLinks = [
  { to: '/', label: 'Home' },
  { to: '/announcements', label: 'Announcements', isExtra: true },
  { to: '/projects', label: 'Projects' },
  { to: '/calendar', label: 'Calendar' },
  { to: '/meeting-notes', label: 'Meeting Notes' },
  { to: '/documents', label: 'Documents', isExtra: true },
  { to: '/board', label: 'Board Members' },
  { to: '/local-links', label: 'Local Links' },
];

export const moreLinks = [
  { to: '/requests', label: 'Make a Request' },
  { to: '/decisions', label: 'Decisions' },
];

export const communityLinks = [
  { to: '/projects', label: 'Get Involved' },
  { to: '/projects?status=in-progress', label: 'Volunteer Opportunities' },
  { to: '/calendar', label: 'Community Events' },
  { to: '/subscribe', label: 'Get Updates' },
  { to: '/contact', label: 'Contact Us' },
];

/** The footer's list of the main links, where the menu button leads when there is no JavaScript. */
export const QUICK_LINKS_ID = 'quick-links';

export const isWithin = (pathname: string, to: string) =>
  `${pathname}/`.toLowerCase().startsWith(`${to}/`.toLowerCase());
