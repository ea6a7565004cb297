import { expect, test, vi } from 'vitest';
import { addAlert } from '../harness/alerts';
import { startTcpProxy } from '../harness/tcp-proxy';
import { createClient } from '../harness/client';
import { addAnnouncement, addDocument, addProject, hoursFromNow, setClock } from '../harness/factories';
import { nora, ownSite, startTwin } from '../harness/site';

async function siteBehindProxy() {
  let proxy, directUrl;
  async function settings({ DATABASE_URL }) {
    directUrl = DATABASE_URL;
    proxy = await startTcpProxy(DATABASE_URL);
    return { DATABASE_URL: proxy.url };
  }
  return { site: await ownSite({ settings }), proxy, directUrl };
}

const statusOf = async (request) => (await request).status;

test.each([
  ['down', 'cut'],
  ['silent', 'freeze'],
])('with Postgres %s, residents get saved copies or a plain page, until it returns', async (_, fault) => {
  const { site, proxy } = await siteBehindProxy();
  await addAnnouncement(site, { title: 'Chains required' });
  const { objectPath } = await addDocument(site, await addProject(site));
  setClock(Date.now());
  await Promise.all([site.visitor.get('/'), site.visitor.get('/api/announcements')]);
  proxy[fault]();
  setClock(hoursFromNow(0.5));

  const [home, list, unseen, ...refused] = await Promise.all([
    site.visitor.get('/'),
    site.visitor.get('/api/announcements'),
    site.visitor.get('/projects'),
    site.visitor.get('/api/projects'),
    site.visitor.get(`/documents/${objectPath}`),
    site.board.get('/api/user'),
    site.board.put('/api/admin/settings', { tagline: 'Unsaved' }),
    createClient(site.url).post('/api/login', nora),
  ]);
  for (const { status, text, headers } of [home, list]) {
    expect([status, headers.get('Age'), headers.get('X-Cairn-Stale')]).toEqual([200, '1800', 'true']);
    expect(text).toContain('Chains required');
  }
  expect(home.text).toContain('This is a saved copy from 30 minutes ago.');
  expect(unseen).toMatchObject({ status: 503, text: expect.stringContaining('<h1>Back in a moment</h1>') });
  for (const answer of refused) {
    expect(answer).toMatchObject({
      status: 503,
      body: { message: 'The site is having trouble right now. Please try again in a moment.' },
    });
  }
  expect(await statusOf(site.visitor.get('/readyz'))).toBe(200);

  proxy.restore();
  await expect
    .poll(() => statusOf(site.board.put('/api/admin/settings', { tagline: 'Back again' })))
    .toBe(200);
  const { text } = await site.visitor.get('/');
  expect(text).toContain('Back again');
  expect(text).not.toContain('saved copy');
});

test.each([
  ['unpublished', (board, address) => board.put(address, { isPublished: false }), false],
  ['deleted', (board, address) => board.delete(address), false],
  ['reworded', (board, address) => board.put(address, { title: 'Posted' }), false],
  [
    'unpublished while the gateway could not hear Postgres',
    (board, address) => board.put(address, { isPublished: false }),
    true,
  ],
])('an announcement that was %s does not come back as a saved copy', async (_, withdraw, isDeaf) => {
  const { site, proxy } = await siteBehindProxy();
  const { id } = await addAnnouncement(site, { title: 'Posted in error' });
  const paths = ['/', `/announcements/${id}`, '/api/announcements'];
  for (const path of paths) expect((await site.visitor.get(path)).text).toContain('Posted in error');

  if (isDeaf) {
    proxy.restore();
    await expect.poll(() => statusOf(site.board.get('/api/user'))).toBe(200);
  }
  await withdraw(site.board, `/api/admin/announcements/${id}`);
  proxy.cut();

  for (const path of paths) expect(await statusOf(site.visitor.get(path))).toBe(503);
});

test('an alert that expires during an outage leaves every saved copy, and the rest stays readable', async () => {
  const { site, proxy } = await siteBehindProxy();
  await addAlert(site, { title: 'Chains required', expiresAt: hoursFromNow(5) });
  const { id } = await addAlert(site, { title: 'Boil water', expiresAt: hoursFromNow(1) });
  const kept = ['/', '/contact', '/announcements', '/status', '/api/announcements', '/api/alerts'];
  const dropped = [`/announcements/${id}`, `/api/announcements/${id}`, '/announcements.atom'];
  const read = (paths) => Promise.all(paths.map((path) => site.visitor.get(path)));
  for (const { text } of await read([...kept, ...dropped])) expect(text).toContain('Boil water');
  proxy.cut();

  setClock(hoursFromNow(2));
  for (const { text, headers } of await read(kept)) {
    expect(text).toContain('Chains required');
    expect(text).not.toContain('Boil water');
    expect(headers.has('X-Cairn-Stale')).toBe(true);
  }
  expect((await site.visitor.get('/api/alerts')).headers.get('X-Total-Count')).toBe('1');
  for (const { status } of await read(dropped)) expect(status).toBe(503);

  setClock(hoursFromNow(4));
  expect((await site.visitor.get('/status')).text).toContain('No current alerts in this copy');
});

test('after an edit, the pages that were last read are saved again with nobody asking', async () => {
  const { site, proxy } = await siteBehindProxy();
  const { id } = await addAnnouncement(site, { title: 'Ask for Odalys' });
  await site.visitor.get('/contact');
  await site.visitor.get('/announcements');
  const send = vi.spyOn(site.services, 'send');
  await site.board.put(`/api/admin/announcements/${id}`, { title: 'Ask the board' });
  // The latest is made first, so it is done when the other is begun.
  await expect.poll(() => send.mock.calls.some(([{ url }]) => url.includes('board-members'))).toBe(true);
  proxy.cut();

  const { text } = await site.visitor.get('/announcements');
  expect(text).toMatch(/saved copy.*Ask the board/s);
  expect(text).not.toContain('Odalys');
});

test('saved copies outlast a return of Postgres, unless something was withdrawn meanwhile', async () => {
  const { site, proxy, directUrl } = await siteBehindProxy();
  const twin = await startTwin(site, { DATABASE_URL: directUrl });
  await twin.board.post('/api/login', nora);
  const { id } = await addAnnouncement(site);
  setClock(Date.now());
  await site.visitor.get('/');

  // With the clock stopped, only a gateway that hears Postgres again shows each new tagline.
  let { tagline } = (await twin.board.get('/api/settings')).body;
  async function returnBriefly() {
    proxy.restore();
    for (const more of ['a', 'b', 'c']) {
      tagline = (tagline ?? '') + more;
      await twin.board.put('/api/admin/settings', { tagline });
      await expect.poll(async () => (await site.visitor.get('/api/settings')).body.tagline).toBe(tagline);
    }
    proxy.cut();
  }

  proxy.cut();
  await returnBriefly();
  expect(await statusOf(site.visitor.get('/'))).toBe(200);

  await twin.board.delete(`/api/admin/announcements/${id}`);
  await returnBriefly();
  expect((await site.visitor.get('/')).text).not.toContain('Road work');
});

test('when a standby takes over and the old connections never close, the site reads and hears changes again', async () => {
  const { site, proxy, directUrl } = await siteBehindProxy();
  const twin = await startTwin(site, { DATABASE_URL: directUrl });
  await twin.board.post('/api/login', nora);
  // With the clock stopped no copy grows old, so only a notice from Postgres can replace it.
  setClock(Date.now());
  await site.visitor.get('/api/settings');
  proxy.blackhole();

  await twin.board.put('/api/admin/settings', { tagline: 'From the standby' });
  await expect
    .poll(async () => (await site.visitor.get('/api/settings')).body.tagline)
    .toBe('From the standby');
  proxy.restore();
});

test('the site can be stopped while Postgres is silent', async () => {
  const { site, proxy } = await siteBehindProxy();
  proxy.freeze();

  await expect(site.stop()).resolves.toBeUndefined();
  proxy.restore();
});
