import { expect, test, vi } from 'vitest';
import { addAlert, updateAlert } from '../harness/alerts';
import { startTcpProxy } from '../harness/tcp-proxy';
import { hoursFromNow, setClock } from '../harness/factories';
import { nora, ownSite, startTwin } from '../harness/site';

async function siteBehindProxies() {
  let proxies, direct;
  async function settings({ DATABASE_URL, REDIS_URL }) {
    direct = { DATABASE_URL, REDIS_URL };
    proxies = [await startTcpProxy(DATABASE_URL), await startTcpProxy(REDIS_URL)];
    return { DATABASE_URL: proxies[0].url, REDIS_URL: proxies[1].url };
  }
  const site = await ownSite({ settings });
  return { site, direct, both: (act) => proxies.forEach((proxy) => proxy[act]()) };
}

/** Waits until the gateway has fetched these words by itself. Asking for the page would prove nothing. */
function watchBuilds({ services }) {
  const heard = [];
  const { as } = services;
  vi.spyOn(services, 'as').mockImplementation((caller) => async (...call) => {
    const answer = await as(caller)(...call);
    if (call[0] === 'GET /internal/status') heard.push(JSON.stringify(answer));
    return answer;
  });
  return (words) => expect.poll(() => heard.join(), { timeout: 30_000 }).toContain(words);
}

test.each([
  ['down', 'cut'],
  ['silent', 'freeze'],
])('with Postgres and Redis both %s, the status page has an alert that nobody had read', async (_, fault) => {
  const { site, both } = await siteBehindProxies();
  setClock(Date.now());
  await site.visitor.get('/');
  await updateAlert(site, await addAlert(site), 'Crews are on their way.');
  both(fault);
  setClock(hoursFromNow(3));

  for (const client of [site.visitor, site.board]) {
    const { status, text, headers } = await client.get('/status');
    expect([status, headers.get('Age')]).toEqual([200, '10800']);
    expect(text).toMatch(/saved copy from 3 hours ago.*Last true on.*Pass closed.*Crews are on their way/s);
  }
  const [savedCopy, plainPage] = await Promise.all(['/', '/projects'].map((path) => site.visitor.get(path)));
  expect([savedCopy.status, plainPage.status]).toEqual([200, 503]);
  for (const { text } of [savedCopy, plainPage])
    expect(text).toContain('<a href="/status">See current alerts');

  both('restore');
  await expect.poll(async () => (await site.visitor.get('/status')).text).not.toContain('saved copy');
});

test('so it has one that was posted through another gateway, and one that the clock made live', async () => {
  const { site, direct, both } = await siteBehindProxies();
  const twin = await startTwin(site, direct);
  await twin.board.post('/api/login', nora);
  const builtWith = watchBuilds(site);

  await addAlert(twin, { title: 'Planned power cut', publishedAt: hoursFromNow(1) });
  await addAlert(twin, { title: 'Pass closed' });
  await builtWith('Pass closed');
  setClock(hoursFromNow(2));
  await builtWith('Planned power cut');
  both('cut');

  expect((await site.visitor.get('/status')).text).toMatch(/Planned power cut.*Pass closed/s);
  both('restore');
});
