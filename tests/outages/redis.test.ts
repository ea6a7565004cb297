import { describe, expect, test } from 'vitest';
import { startTcpProxy } from '../harness/tcp-proxy';
import { createClient } from '../harness/client';
import { addAnnouncement, addDocument, addProject, hoursFromNow } from '../harness/factories';
import { nora, ownSite } from '../harness/site';

async function siteBehindProxy({ startsCut = false } = {}) {
  let proxy;
  async function settings({ REDIS_URL }) {
    proxy = await startTcpProxy(REDIS_URL);
    if (startsCut) proxy.cut();
    return { REDIS_URL: proxy.url };
  }
  return { site: await ownSite({ settings, hasAccount: !startsCut }), proxy };
}

const statusOf = async (request) => (await request).status;

async function expectJobsToRun({ database }) {
  const [{ id }] = await database('runtime.outbox').insert({ type: 'bin.empty' }, 'id');
  // Backdating spares the wait before the relay offers a row again.
  const unfinished = () =>
    database('runtime.outbox')
      .where({ id, finishedAt: null })
      .update({ relayedAt: hoursFromNow(-1) });
  await expect.poll(unfinished, { interval: 250 }).toBe(0);
}

describe.each([
  ['down', 'cut'],
  ['silent', 'freeze'],
])('with Redis %s', (_, fault) => {
  test('residents read on, the board is asked to wait, and all is well when it returns', async () => {
    const { site, proxy } = await siteBehindProxy();
    await addAnnouncement(site, { title: 'Chains required' });
    const { objectPath } = await addDocument(site, await addProject(site));
    const bids = await addDocument(site, await addProject(site), { visibility: 'board' });
    proxy[fault]();

    const [home, download, boardHome, ...refused] = await Promise.all([
      site.visitor.get('/'),
      site.visitor.get(`/documents/${objectPath}`),
      site.board.get('/'),
      createClient(site.url).post('/api/login', nora),
      createClient(site.url).post('/api/login', { ...nora, password: 'a wrong guess' }),
      site.board.get('/api/user'),
      site.board.get('/admin/projects'),
      site.board.get(`/documents/${bids.objectPath}`),
      site.board.put('/api/admin/settings', { tagline: 'Unsaved' }),
      site.board.post('/api/logout'),
    ]);
    for (const page of [home, boardHome]) expect(page.text).toContain('Chains required');
    expect(download.status).toBe(200);
    expect(refused.map(({ status }) => status)).toEqual(Array(7).fill(503));
    expect(await statusOf(site.visitor.get('/readyz'))).toBe(200);

    proxy.restore();
    await expect.poll(() => statusOf(site.board.get('/api/user'))).toBe(200);
    await expectJobsToRun(site);
  });

  test('the site can still be stopped', async () => {
    const { site, proxy } = await siteBehindProxy();
    proxy[fault]();
    expect(await statusOf(site.board.get('/api/user'))).toBe(503);

    await expect(site.stop()).resolves.toBeUndefined();
  });
});

test('a site that starts before Redis serves residents, and catches up when Redis arrives', async () => {
  const { site, proxy } = await siteBehindProxy({ startsCut: true });
  expect(await statusOf(site.visitor.get('/'))).toBe(200);

  proxy.restore();
  await expect.poll(() => statusOf(site.visitor.post('/api/login', nora))).toBe(401);
  await expectJobsToRun(site);
});

test('when a standby takes over and the old connections never close, the board gets back in', async () => {
  const { site, proxy } = await siteBehindProxy();
  proxy.blackhole();

  await expect.poll(() => statusOf(site.board.get('/api/user'))).toBe(200);
  proxy.restore();
});
