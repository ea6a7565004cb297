import { fillDemo } from '@cairn/infra/demo/fill';
import { secretary } from '@cairn/infra/demo/association.demo';
import { addUser } from '@cairn/tests/accounts';
import { addMember, sendMessage } from '@cairn/tests/board';
import { expectAccessible, useBrowser, visit } from '@cairn/tests/browser';
import { addAnnouncement, addDocument, addEvent, addProject, addUpdate } from '@cairn/tests/factories';
import { addLink } from '@cairn/tests/links';
import { addMeeting } from '@cairn/tests/meetings';
import { ownSite } from '@cairn/tests/site';
import { addSubscriber } from '@cairn/tests/subscribers';
import { test } from 'vitest';

const open = useBrowser();

const LISTS = [
  '/',
  '/announcements',
  '/projects',
  '/calendar',
  '/meeting-notes',
  '/decisions',
  '/board',
  '/contact',
  '/local-links',
  '/subscribe',
  '/documents',
  '/board/past',
  '/search?q=water',
];
// prettier-ignore
const ADMIN = [
  '', '/alerts', '/announcements', '/events', '/projects', '/meeting-notes', '/messages', '/board', '/local-links', '/users',
  '/account', '/settings', '/meeting-notices', '/meeting-notices?when=given', '/meeting-notices?when=rules',
  '/residents', '/rsvps', '/meeting-notes/import',
  '/history', '/bin', '/documents', '/pages', '/board/election', '/board/past', '/export',
].map((path) => `/admin${path}`);
const NARROW = { viewport: { width: 320, height: 640 } };

async function checkPages(site, paths, options) {
  const page = await open(site, { expected: [/status of 40[349]/], ...options });
  for (const path of paths) {
    await visit(page, path);
    await page.locator(path.includes('dialog=') ? 'dialog[open] h2' : 'h1').waitFor();
    await page.locator('.spinner').first().waitFor({ state: 'detached' });
    await expectAccessible(page);
  }
}

test.each([
  ['light, on a wide screen', { colorScheme: 'light' }],
  ['dark, on a narrow one', { colorScheme: 'dark', ...NARROW }],
])(
  'every page and dialog of the demo is accessible: %s',
  async (_, look) => {
    const site = await ownSite({ hasAccount: false });
    await fillDemo(site, 'a demo password');
    await site.board.post('/api/login', { ...secretary, password: 'a demo password' });
    const firstOf = async (list) => (await site.board.get(`/api/${list}`)).body[0];
    const [announcement, { id }, event, note, member, notice] = await Promise.all(
      [
        'announcements',
        'projects',
        'events?type=board-meeting&when=upcoming',
        'meeting-notes?search=board',
        'board-members',
        'admin/meeting-notices',
      ].map(firstOf),
    );

    const plainPage = await firstOf('navigation');
    const supper = await firstOf('admin/rsvp-tallies');

    await checkPages(
      site,
      [
        ...LISTS,
        '/search?q=quorum',
        `/pages/${plainPage.slug}`,
        `/announcements/${announcement.id}`,
        `/projects/${id}`,
        `/calendar/${event.id}`,
        `/calendar/${supper.id}`,
        '/rsvp?token=spent',
        `/meeting-notes/${note.id}`,
        `/board?dialog=contact&id=${member.id}`,
        '/login',
        '/forgot-password',
        '/nowhere',
      ],
      look,
    );
    await checkPages(
      site,
      [
        ...ADMIN,
        `/admin/announcements?dialog=edit&id=${announcement.id}`,
        `/admin/projects?dialog=edit&id=${id}`,
        `/admin/projects?dialog=delete&id=${id}`,
        `/admin/events/${event.seriesId}`,
        `/admin/rsvps/${supper.id}`,
        `/admin/rsvps/${supper.id}?dialog=new`,
        `/admin/events?dialog=edit&id=${event.id}`,
        `/admin/meeting-notices/give/${event.id}`,
        ...['', '/sheet', '/labels', '?dialog=note'].map(
          (part) => `/admin/meeting-notices/${notice.id}${part}`,
        ),
        `/admin/meeting-notes?dialog=edit&id=${note.id}`,
        ...['', '?dialog=new', '?dialog=amend'].map((part) => `/admin/meeting-notes/${note.id}${part}`),
        `/admin/board?dialog=edit&id=${member.id}`,
        '/admin/users?dialog=new',
        '/admin/residents?dialog=new',
        '/admin/residents?dialog=import',
        '/admin/alerts?dialog=new&id=fire',
        `/projects/${id}`,
        `/projects/${id}?dialog=add-update`,
        `/projects/${id}?dialog=upload-document`,
      ],
      { ...look, isSignedIn: true },
    );
  },
  600_000,
);

test('every page of an empty site is accessible', async () => {
  const site = await ownSite();
  await checkPages(site, [...LISTS, ...ADMIN, '/projects/gone', '/announcements/gone', '/setup', '/logout'], {
    ...NARROW,
    isSignedIn: true,
  });
}, 600_000);

test('words too long for any line break, and no page scrolls sideways', async () => {
  const site = await ownSite();
  const word = (length) => 'W'.repeat(length);
  const email = `${word(60)}@example.org`;
  await site.board.put('/api/admin/settings', {
    name: word(255),
    initials: word(5),
    email,
    neighbourhoods: [word(100)],
  });
  const announcement = await addAnnouncement(site, {
    title: word(255),
    content: word(2000),
    priority: 'urgent',
  });
  const project = await addProject(site, {
    title: word(255),
    summary: word(900),
    category: word(100),
    leadName: word(255),
  });
  await addUpdate(site, project, { title: word(255), content: `https://example.org/${word(300)}` });
  await addDocument(site, project, { fileName: `${word(251)}.pdf` });
  const event = await addEvent(site, { title: word(255), description: word(900), location: word(255) });
  const note = await addMeeting(site, {
    title: word(255),
    summary: word(900),
    attendees: word(300),
    agendaItems: word(300),
    duration: word(50),
  });
  await addMember(site, { name: word(255), position: word(100), bio: word(900), email, phone: word(50) });
  await addLink(site, { name: word(255), description: word(300), url: `https://example.org/${word(300)}` });
  await addUser(site, { firstName: word(100), lastName: word(100), email });
  await addSubscriber(site, {
    name: word(255),
    email,
    address: word(500),
    phone: word(50),
    neighbourhoods: [word(100)],
  });
  await sendMessage(site, {
    senderName: word(255),
    senderEmail: email,
    subject: word(255),
    message: word(900),
  });

  await checkPages(
    site,
    [
      ...LISTS,
      ...ADMIN,
      `/announcements/${announcement.id}`,
      `/projects/${project.id}`,
      `/calendar/${event.id}`,
      `/meeting-notes/${note.id}`,
    ],
    { ...NARROW, isSignedIn: true },
  );
}, 600_000);
