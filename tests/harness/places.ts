import { press, visit } from './browser';
import { fillAddress, fixtures } from './fixtures';
import { ADMIN_PATHS, PUBLIC_PATHS } from './page-routes';

// A place is an address, then any buttons to press there: '/admin/users?dialog=new > Email'.

const needsNoRecord = (path) => !path.includes(':');

/** Those that only a link in a mail opens are left to `mailedLinks`. */
export const PUBLIC_LISTS = PUBLIC_PATHS.filter(needsNoRecord)
  .filter((path) => !/^\/(rsvp$|request$|subscription\/)/.test(path))
  .map((path) => (path === '/search' ? '/search?q=water' : path));

export const ADMIN_LISTS = [
  ...ADMIN_PATHS.filter(needsNoRecord),
  '/admin/events?when=past',
  '/admin/guide/in-a-storm',
  '/admin/meeting-notices?when=given',
  '/admin/meeting-notices?when=rules',
];

/** `dialogs` maps the names of some dialogs to the record that they are about. */
const dialogsOn = (path, dialogs) =>
  Object.entries(dialogs).flatMap(([names, { id = '' }]) =>
    names.split(' ').map((name) => `${path}${path.includes('?') ? '&' : '?'}dialog=${name}&id=${id}`),
  );
const withDialogs = (path, dialogs) => [path, ...dialogsOn(path, dialogs)];
const usualDialogs = (path, record) => dialogsOn(path, { new: {}, 'edit delete': record });

/** `one` is what `addOneOfEach` answers. */
export const listPublicPlaces = (one) => [
  ...PUBLIC_LISTS,
  ...Object.entries(fixtures).flatMap(([name, { page }]) => (page ? fillAddress(page, one[name]) : [])),
  `/announcements/${one.alert.id}`,
  `/calendar/${one.meeting.id}`,
  `/calendar/${one.supper.id}`,
  `/meeting-notes/${one.approved.id}`,
  `/calendar#${one.supper.id}`,
  '/calendar?day=2031-04-15',
  '/search?q=quorum',
  `/requests?problem=${one.request.problem.id}`,
  '/requests?sent=1001&kind=resale',
  ...dialogsOn('/meeting-notes', { view: one.approved }),
  ...dialogsOn('/board', { contact: one.member, menu: {} }),
];

/** `links` is what `mailedLinks` answers. */
export const listAccountPlaces = (links) => [
  '/login',
  '/forgot-password',
  '/forgot-password/sent',
  '/nowhere',
  ...links,
  ...new Set(links.map((link) => link.replace(/token=.*/, 'token=spent'))),
];

export const listOwnerPlaces = ({ person }, open, sealed) => [
  ...[
    `/votes/${open.id}`,
    `/votes/${open.id}?proxy`,
    `/votes/${open.id} > Review My Ballot`,
    `/votes/${sealed.id}`,
  ],
  '/my-lot?saved',
  '/requests?kind=architectural-review',
  `/my-lot/${person.id}`,
  '/owners/directory',
  '/owners/sign-in',
];

const listVotePlaces = ({ draft, open, closed, sealed, lotNumber }) => [
  ...dialogsOn('/admin/votes', { new: {} }),
  ...withDialogs(`/admin/votes/${draft.id}`, { 'edit open delete': {} }),
  ...withDialogs(`/admin/votes/${open.id}`, {
    'ballot proxy remind extend adjourn ruling cancel close': {},
    'take-back owners revoke dispute': { id: lotNumber },
  }),
  `/admin/votes/${open.id}?dialog=ballot > Its Co-owners Disagree`,
  ...withDialogs(`/admin/votes/${closed.id}`, { 'count seal': {}, 'tie undo': { id: 0 }, merge: { id: 1 } }),
  ...withDialogs(`/admin/votes/${sealed.id}`, { 'minutes amend': {} }),
  `/admin/votes/${sealed.id}/report`,
  ...['', '/screen', '/roll', '/ballots'].map((page) => `/admin/door/${open.id}${page}`),
  `/admin/board/election?vote=${sealed.id}`,
];

export const listBoardPlaces = (one) => [
  ...ADMIN_LISTS,
  ...listVotePlaces(one.votes),
  ...Object.entries(fixtures).flatMap(([name, { adminPage, dialogs = 'edit delete', listBoardPlaces }]) => [
    ...dialogsOn(adminPage, { new: {}, [dialogs]: one[name] }),
    ...(listBoardPlaces?.(one[name]) ?? []),
  ]),
  ...dialogsOn('/admin/alerts', {
    new: { id: 'fire' },
    'update all-clear message correct': one.alert,
    'delete-update': one.alertUpdate,
  }),
  ...dialogsOn('/admin/mail', { edit: { id: 'bounce-mailbox' } }),
  ...dialogsOn('/admin/search', { 'dismiss-all': {} }),
  ...withDialogs(`/admin/alerts/${one.alert.id}/call-list`, { split: {} }),
  `/admin/alerts/${one.alert.id}/flyer`,
  ...['Upload Documents', 'Edit', 'Remove'].map(
    (button) => `/admin/announcements?dialog=documents&id=${one.announcement.id} > ${button}`,
  ),
  ...dialogsOn('/admin/events', { 'new import': {}, 'edit documents': one.meeting }),
  ...withDialogs(`/admin/events/${one.series.seriesId}`, { 'edit delete': one.series }),
  ...withDialogs(`/admin/rsvps/${one.supper.id}`, { new: {}, edit: one.rsvp, delete: one.rsvp }),
  ...usualDialogs('/admin/meeting-notices?when=rules', one.rule),
  ...withDialogs(`/admin/meetings/${one.series.id}`, { 'agenda notice': one.series }),
  `/admin/meetings/${one.meeting.id}`,
  ...withDialogs(`/admin/meeting-notices/${one.notice.id}`, { note: {} }),
  `/admin/meeting-notices/${one.notice.id}/sheet`,
  `/admin/meeting-notices/${one.notice.id}/labels`,
  ...withDialogs(`/admin/meeting-notices/${one.notice.id}/letters`, { mailed: { id: 1 } }),
  `/admin/meeting-notices/${one.notice.id}/certificate`,
  ...usualDialogs('/admin/meeting-notes', one.note),
  ...dialogsOn('/admin/meeting-notes', { 'edit documents': one.approved }),
  ...withDialogs(`/admin/meeting-notes/${one.note.id}`, { 'new approve': {}, 'motion delete': one.motion }),
  ...withDialogs(`/admin/meeting-notes/${one.approved.id}`, {
    'amend redact redact-file withdraw publish': {},
  }),
  ...dialogsOn('/admin/meeting-notes/import', { 'import delete': {}, edit: one.importLine }),
  ...dialogsOn('/admin/documents', { new: {}, 'version edit delete': one.version }),
  ...dialogsOn('/admin/requests', { new: {} }),
  ...withDialogs(`/admin/requests/${one.request.id}`, {
    'assign merge publish': {},
    'edit delete': one.request,
    'delete-message': one.request.messages.findLast(({ type }) => type === 'reply'),
  }),
  ...withDialogs(`/admin/requests/${one.decided.id}`, { 'decide withdraw': {} }),
  ...dialogsOn('/admin/residents', { 'new import': {}, edit: one.resident }),
  // These open from the resident's row, which need not be on the first page.
  ...dialogsOn(`/admin/residents?search=${encodeURIComponent(one.resident.name.slice(0, 20))}`, {
    'merge delete': one.resident,
  }),
  ...withDialogs(`/admin/history?record=${one.announcement.id}`, { 'bring-back': one.change }),
  ...dialogsOn('/admin/users', { new: {}, 'edit delete': one.user, 'link withdraw': one.invitation }),
  '/admin/users?dialog=new > Add User',
  ...dialogsOn('/admin/users', { 'clear-second-step': one.user, 'sign-in-policy': {} }),
  ...dialogsOn('/admin/account/two-step', {
    'add-passkey add-authenticator recovery-codes': {},
    'remove-method': one.passkey,
  }),
  ...dialogsOn('/admin/backups', { download: one.backup, delete: { id: 'offsite' } }),
  '/admin/backups/offsite',
  ...dialogsOn('/admin/imports', { undo: one.recentImport }),
  '/logout',
  ...withDialogs(`/projects/${one.project.id}`, {
    'add-update upload-document': {},
    'edit-update delete-update': one.update,
    'edit-document delete-document': one.document,
  }),
];

/**
 * Runs in the page: moves as Back and Forward do, which is far quicker than loading it again.
 * It first leaves the last place, so that nothing of that is taken for this one.
 */
async function moveTo(address) {
  async function move(to, hasArrived) {
    history.pushState(null, '', to);
    dispatchEvent(new PopStateEvent('popstate'));
    while (!hasArrived()) await new Promise((resolve) => setTimeout(resolve, 5));
  }
  const has = (selector) => document.querySelector(selector) !== null;
  const toPage = (url) => url.replace(/[?&]dialog=.*/, '');
  if (
    address.includes('dialog=') &&
    toPage(address) === toPage(location.pathname + location.search + location.hash)
  )
    await move(toPage(address), () => !has('dialog'));
  else await move('/nowhere', () => has('.dead-end'));
  await move(address, () => !has('.dead-end'));
}

const waitUntilLoaded = (page, selector) =>
  page.waitForFunction(
    (selector) => document.querySelector(selector) && !document.querySelector('.spinner'),
    selector,
    { polling: 10 },
  );

/** Each page, then its dialogs, which need no new load. */
export const groupByPage = (places) => {
  const toPath = (place) => place.split(/[?#]| > /)[0];
  const paths = places.map(toPath);
  return places.toSorted((one, other) => paths.indexOf(toPath(one)) - paths.indexOf(toPath(other)));
};

export async function goTo(page, place) {
  const [address, ...buttons] = place.split(' > ');
  const isDialog = /dialog=|day=|#/.test(address);
  const [here, path] = [new URL(page.url()).pathname, address.split(/[?#]/)[0]];
  const isInAdmin = [here, path].every((one) => one.startsWith('/admin'));

  // The server draws no admin page and no dialog, so loading those afresh would show nothing more.
  if (isInAdmin || (isDialog && here === path)) await page.evaluate(moveTo, address);
  else await visit(page, address);
  await waitUntilLoaded(page, isDialog ? 'dialog[open]' : 'h1');
  for (const name of buttons) {
    await press(isDialog ? page.locator('dialog[open]').last() : page, new RegExp(`^${name}`));
    await waitUntilLoaded(page, 'h1');
  }
}
