import { createHash, randomUUID } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { createClient } from '@cairn/tests/client';
import { addAnnouncement, addDocument, addEvent, addProject, addUpdate } from '@cairn/tests/factories';
import { distDir, nora, useSite } from '@cairn/tests/site';
import { beforeAll, describe, expect, test } from 'vitest';

const site = useSite();
beforeAll(() => site.board.put('/api/admin/settings', { name: 'Marmot Basin' }));

const titleOf = ({ text }) => /<title>(.*?)<\/title>/.exec(text)?.[1];
const redirectOf = ({ status, headers }) => [status, headers.get('Location')];

describe('pages', () => {
  test.each([
    ['/', 200, 'Marmot Basin'],
    ['/announcements', 200, 'Announcements | Marmot Basin'],
    ['/login', 200, 'Admin Login | Marmot Basin'],
    ['/projects/unknown', 404, 'Project Not Found | Marmot Basin'],
    ['/announcements/unknown', 404, 'Announcement Not Found | Marmot Basin'],
    ['/nowhere', 404, '404 Page Not Found | Marmot Basin'],
  ])('%s answers %i with the title "%s"', async (path, status, title) => {
    const page = await site.visitor.get(path);

    expect([page.status, titleOf(page)]).toEqual([status, title]);
    expect(page.headers.get('Content-Type')).toBe('text/html; charset=utf-8');
  });

  test.each([
    ['/projects?status=someday', 200],
    ['/projects?category=%zz', 200],
    ['/announcements?page=-1', 200],
    ['/projects/%00', 400],
    ['/projects/..%2Fsettings', 404],
  ])('a mangled link to %s gets a page with status %i', async (path, status) => {
    expect(await site.visitor.get(path)).toMatchObject({ status, text: expect.stringContaining('<h1') });
  });

  test('what the board types is shown as text, and reaches the browser’s data unchanged', async () => {
    const typed = `</script></title><img src=x> "$&" <!--`;
    const project = await addProject(site, {
      title: typed,
      summary: typed,
      description: typed,
      category: typed,
    });
    await addUpdate(site, project, { title: typed, content: typed });
    await addDocument(site, project, { fileName: `${typed}.pdf`, description: typed });
    const { id } = await addAnnouncement(site, { title: typed, content: typed });

    for (const path of ['/', '/projects', `/projects/${project.id}`, `/announcements/${id}`]) {
      const { text } = await site.visitor.get(path);
      const data = JSON.parse(/type="application\/json">(.*?)<\/script>/s.exec(text)[1]);
      expect(text).not.toContain('<img src=x>');
      expect(text).toContain('&lt;/script&gt;&lt;/title&gt;&lt;img src=x&gt;');
      expect(JSON.stringify(data)).toContain(JSON.stringify(typed));
    }
  });

  test('the home page stays under 14,000 bytes however long its news, projects and settings are', async () => {
    // Made of hashes, these words compress worse than any prose.
    const words = (seed, length) =>
      Array.from({ length: length / 8 }, (_, place) =>
        createHash('sha1').update(`${seed} ${place}`).digest('hex').slice(0, 7),
      ).join(' ');
    const texts = {
      governanceText: words('governance', 5000),
      attendanceText: words('attendance', 5000),
      logoUrl: `/pictures/${randomUUID()}`,
      heroImageUrl: `/pictures/${randomUUID()}`,
      accentColour: '#7a2e5c',
    };
    expect((await site.board.put('/api/admin/settings', texts)).status).toBe(200);
    for (const turn of [1, 2, 3, 4]) {
      const long = (field, length = 20_000) => words(`${field} ${turn}`, length);
      await addAnnouncement(site, {
        title: long('news', 255),
        content: long('content'),
        excerpt: long('excerpt'),
      });
      await addProject(site, {
        title: long('project', 255),
        summary: long('summary'),
        description: long('description'),
      });
    }
    for (const { id, choices } of (await site.board.get('/api/admin/conditions')).body)
      await site.board.put(`/api/admin/conditions/${id}/report`, { value: words(choices, 53) });
    const [title, location] = [words('meeting', 248), words('place', 248)];
    await addEvent(site, { title, location, eventType: 'board-meeting', eventDate: '2083-01-12T19:00' });
    const { headers } = await site.visitor.get('/', { 'Accept-Encoding': 'gzip' });

    expect(headers.get('Content-Encoding')).toBe('gzip');
    expect(Number(headers.get('Content-Length'))).toBeLessThan(14_000);
  });
});

describe('signing in with no JavaScript', () => {
  const submit = (client, path, fields) => client.send('POST', path, { body: new URLSearchParams(fields) });

  test.each([
    ['/admin', '/login'],
    ['/admin/projects?page=2', '/login?next=%2Fadmin%2Fprojects%3Fpage%3D2'],
    ['/api/login', '/login'],
  ])('a visitor to %s is sent to %s', async (path, location) => {
    expect(redirectOf(await site.visitor.get(path))).toEqual([302, location]);
  });

  test('the forms sign a board member in, back to where they were, and out again', async () => {
    const browser = createClient(site.url);

    expect(redirectOf(await submit(browser, '/login', { ...nora, next: '/admin/projects?page=2' }))).toEqual([
      303,
      '/admin/projects?page=2',
    ]);
    expect((await browser.get('/admin')).status).toBe(200);
    expect(redirectOf(await submit(browser, '/logout'))).toEqual([303, '/']);
    expect((await browser.get('/admin')).status).toBe(302);
  });

  test('a wrong password is explained, with the email kept and the password not', async () => {
    const { status, text } = await submit(site.visitor, '/login', {
      email: nora.email,
      password: 'not the right one',
    });

    expect(status).toBe(401);
    expect(text).toContain('Login failed. Please check your credentials.');
    expect(text).toContain(`value="${nora.email}"`);
    expect(text).not.toContain('not the right one');
  });

  test.each([
    'https://example.org/',
    '//example.org',
    '/\\example.org',
    '/.//example.org',
    '/\t/example.org',
    'javascript:void(0)',
  ])('a link with next=%j does not lead off the site', async (next) => {
    expect(redirectOf(await submit(createClient(site.url), '/login', { ...nora, next }))).toEqual([
      303,
      '/admin',
    ]);
    expect(redirectOf(await site.board.get(`/login?${new URLSearchParams({ next })}`))).toEqual([
      302,
      '/admin',
    ]);
  });

  test('a form sent to a page that has none is not found', async () => {
    expect((await submit(site.visitor, '/projects', { title: 'Hello' })).status).toBe(404);
  });
});

describe('assets', () => {
  const cacheControlOf = async (path) =>
    (await site.visitor.get(`/assets/${path}`)).headers.get('Cache-Control');

  test('only files named after their content are kept for long', async () => {
    const hashed = readdirSync(join(distDir, 'mfe-public/browser')).find((name) =>
      /\.[\da-f]{8,}\.js$/.test(name),
    );

    expect(await cacheControlOf(`mfe-public/${hashed}`)).toBe('public, max-age=31536000, immutable');
    for (const path of ['shell/main.js', 'mfe-public/remote.js', 'mfe-admin/remote.js']) {
      expect(await cacheControlOf(path)).toBe('no-cache');
    }
  });

  test.each(['br', 'gzip'])('a script comes in %s with its own type', async (encoding) => {
    const get = (accepted) => site.visitor.get('/assets/shell/main.js', { 'Accept-Encoding': accepted });
    const { headers, text } = await get(encoding);

    expect([headers.get('Content-Encoding'), headers.get('Content-Type')]).toEqual([
      encoding,
      'text/javascript; charset=utf-8',
    ]);
    expect(text).toBe((await get('identity')).text);
  });

  test.each(['shell/gone.0123456789ab.js', 'shell/..%2Fserver%2Fmain.cjs', 'other/main.js', 'shell/%zz'])(
    '/assets/%s is not found, and is not answered with a page',
    async (path) => {
      expect(await site.visitor.get(`/assets/${path}`)).toMatchObject({
        status: 404,
        body: { message: 'There is nothing at this address' },
      });
    },
  );
});
