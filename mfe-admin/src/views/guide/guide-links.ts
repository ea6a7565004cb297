/** The tasks of the board guide that each page links to, by the first part of its path. */
export const GUIDE_LINKS: Partial<Record<string, string[]>> = {
  announcements: ['Post an announcement', 'Format text and add photos', 'Attach a file'],
  alerts: ['In a storm'],
  conditions: ['Report conditions'],
  projects: ['Report on a project'],
  events: ['Keep the calendar', 'Run a meeting'],
  meetings: ['Run a meeting'],
  'meeting-notes': ['Post the minutes', 'Bring in old minutes'],
  votes: ['Hold a vote', 'Print ballots'],
  'meeting-notices': ['Give notice of a meeting', 'Give notice to every lot'],
  rsvps: ['See who is coming'],
  door: ['Check people in at the door'],
  documents: ['Keep the bylaws, budgets and forms'],
  pages: ['Write a page'],
  'local-links': ['Links and site details'],
  search: ['Help residents find things'],
  requests: ['Answer residents'],
  'request-kinds': ['Answer residents'],
  residents: ['Keep the list of residents'],
  lots: ['Keep the register of lots', 'Show something to owners only'],
  board: ['When the board changes'],
  users: ['Who can do what', 'When the board changes'],
  account: ['Two-step sign-in'],
  settings: ['Make the site your own', 'Change the time zone'],
  mail: ['Set up email'],
  texts: ['In a storm'],
  redirects: ['Keep old addresses working'],
  health: ['Check on the site'],
  history: ['Take back a mistake'],
  bin: ['Take back a mistake'],
  imports: ['Take back a mistake'],
  wordpress: ['Move from WordPress'],
  backups: ['Keep a backup off the server'],
  export: ['Hand on the record'],
};

export const GUIDE_PATH = '/admin/guide';

/** As GitHub makes a heading's anchor, which is what the guide's own links use. */
export const toAnchor = (heading: string) =>
  heading
    .toLowerCase()
    .replace(/[^\w\s-]/g, '')
    .replace(/\s/g, '-');

export const getTaskPath = (title: string) => `${GUIDE_PATH}/${toAnchor(title)}`;
