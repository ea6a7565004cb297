import { fillDemo } from '@cairn/infra/demo/fill';
import { secretary } from '@cairn/infra/demo/association.demo';
import { expectAccessible, useBrowser, visit } from '@cairn/tests/browser';
import { addAnnouncement, addDocument, addProject, addUpdate } from '@cairn/tests/factories';
import { ownSite } from '@cairn/tests/site';
import { test } from 'vitest';

const open = useBrowser();

const LISTS = ['/', '/announcements', '/projects', '/board', '/contact'];
const ADMIN = ['/admin', '/admin/announcements', '/admin/projects', '/admin/settings'];
const NARROW = { viewport: { width: 320, height: 640 } };

async function checkPages(site, paths, options) {
  const page = await open(site, { expected: [/status of 40[349]/], ...options });
  for (const path of paths) {
    await visit(page, path);
    await page.locator(path.includes('dialog=') ? 'dialog .form-actions' : 'h1').waitFor();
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
    const [announcement] = (await site.board.get('/api/announcements')).body;
    const [{ id }] = (await site.board.get('/api/projects')).body;

    await checkPages(
      site,
      [...LISTS, `/announcements/${announcement.id}`, `/projects/${id}`, '/login', '/nowhere'],
      look,
    );
    await checkPages(
      site,
      [
        ...ADMIN,
        `/admin/announcements?dialog=edit&id=${announcement.id}`,
        `/admin/projects?dialog=edit&id=${id}`,
        `/admin/projects?dialog=delete&id=${id}`,
        `/projects/${id}`,
        `/projects/${id}?dialog=add-update`,
        `/projects/${id}?dialog=upload-document`,
      ],
      { ...look, isSignedIn: true },
    );
  },
  180_000,
);

test('every page of an empty site is accessible', async () => {
  const site = await ownSite();
  await checkPages(site, [...LISTS, ...ADMIN, '/projects/gone', '/announcements/gone', '/setup', '/logout'], {
    ...NARROW,
    isSignedIn: true,
  });
}, 180_000);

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

  await checkPages(
    site,
    [...LISTS, ...ADMIN, `/announcements/${announcement.id}`, `/projects/${project.id}`],
    { ...NARROW, isSignedIn: true },
  );
}, 180_000);
