import { once } from 'node:events';
import { createServer } from 'node:http';
import { addAlert, updateAlert } from '@cairn/tests/alerts';
import { expectAccessible, follow, open, PHONE, see, visit } from '@cairn/tests/browser';
import { startTcpProxy } from '@cairn/tests/tcp-proxy';
import { addDocument, addProject, hoursFromNow } from '@cairn/tests/factories';
import { ownSite } from '@cairn/tests/site';
import { expect, test } from 'vitest';

const ON_A_PHONE = { isNewDevice: true, viewport: PHONE, expected: [/ERR_/] };

/** Everything that the site keeps on the device, as "store path" and its text. */
const keptOn = (page) =>
  page.evaluate(async () => {
    const kept = {};
    for (const name of await caches.keys()) {
      for (const request of await (await caches.open(name)).keys()) {
        const response = await caches.match(request, { cacheName: name });
        kept[`${name} ${new URL(request.url).pathname}`] = await response?.text();
      }
    }
    return kept;
  });

const hasSaved = (page, words) =>
  expect.poll(async () => Object.values(await keptOn(page)).join()).toContain(words);

/** The proxy is the phone's signal. */
async function phoneAt(site, options) {
  const signal = await startTcpProxy(site.url);
  const page = await open({ ...site, url: signal.url }, { ...ON_A_PHONE, ...options });
  await visit(page, '/');
  await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe('activated');
  return { page, signal };
}

test('an alert reaches an open tab, and can still be read when the signal has gone', async () => {
  const site = await ownSite();
  const { page, signal } = await phoneAt(site);
  await page.clock.install();
  await visit(page, '/projects');
  const banner = page.getByRole('complementary', { name: 'Alerts' });
  expect(await banner.count()).toBe(0);

  const alert = await addAlert(site);
  await page.clock.runFor(30_000);
  await follow(banner, /^Pass closed/);
  await page.getByRole('heading', { name: 'Pass closed' }).waitFor();
  await updateAlert(site, alert, 'One lane by noon.');
  await page.clock.runFor(30_000);
  await see(banner, 'One lane by noon.');
  await see(page.getByRole('main'), 'One lane by noon.');
  await hasSaved(page, 'One lane by noon.');
  expect(Object.keys(await keptOn(page))).toEqual(['status-1.2.3 /status']);

  signal.cut();
  await page.clock.runFor(30_000);
  await follow(page, /^No signal/);
  await see(page, 'This is a saved copy from a moment ago.');

  const [worker] = page.context().serviceWorkers();
  await worker.evaluate((later) => void (Date.now = () => later), Date.parse(hoursFromNow(3.1)));
  for (const path of ['/status', '/', '/calendar']) {
    await page.goto(path);
    await see(page, 'The site cannot be reached. This is a saved copy from 3 hours ago.');
    await see(page, 'One lane by noon.');
  }
  await expectAccessible(page);

  signal.restore();
  await follow(page, 'Try again');
  await page.getByRole('heading', { name: /Calendar/, level: 1 }).waitFor();
});

test('a phone that has opened only the status page keeps it, less what has expired since', async () => {
  const site = await ownSite();
  await addAlert(site);
  await addAlert(site, { title: 'Boil water', expiresAt: hoursFromNow(1) });
  const signal = await startTcpProxy(site.url);
  const page = await open({ ...site, url: signal.url }, ON_A_PHONE);
  await page.goto('/status');
  await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe('activated');

  signal.cut();
  await page.reload();
  await see(page, 'The site cannot be reached.');
  await see(page, 'Boil water');

  const [worker] = page.context().serviceWorkers();
  await worker.evaluate((later) => void (Date.now = () => later), Date.parse(hoursFromNow(2)));
  await page.reload();
  await see(page, 'A slide blocks both lanes.');
  expect(await page.getByText('Boil water').count()).toBe(0);
});

test('with one bar that answers nothing, the saved status page opens too', async () => {
  const site = await ownSite();
  await addAlert(site);
  const { page, signal } = await phoneAt(site);
  signal.freeze();

  await page.goto('/status');
  await see(page, 'The site cannot be reached.');
  await see(page, 'A slide blocks both lanes.');
  signal.cut();
});

test('so it does when only the proxy is left to answer', async () => {
  const site = await ownSite();
  await addAlert(site);
  const { page, signal } = await phoneAt(site, { expected: [/ERR_|status of 503/] });
  const proxy = createServer((_, response) => response.writeHead(503).end('The site is having trouble'));
  await once(proxy.listen(0, '127.0.0.1').unref(), 'listening');
  signal.moveTo(`http://127.0.0.1:${proxy.address().port}`);

  await page.goto('/');
  await see(page, 'A slide blocks both lanes.');
  proxy.close();
});

test('the site can be installed, keeps nothing of a board member’s visit, and leaves files to the browser', async () => {
  const site = await ownSite();
  await site.board.put('/api/admin/settings', { name: 'Friends of Larch Creek' });
  const { objectPath } = await addDocument(site, await addProject(site), { fileName: 'a.txt', bytes: 'Hi' });
  const { page } = await phoneAt(site, { isSignedIn: true });

  const manifest = await page.locator('link[rel=manifest]').getAttribute('href');
  const { icons, ...names } = JSON.parse((await site.visitor.get(manifest)).text);
  expect(names).toMatchObject({ name: 'Friends of Larch Creek', short_name: 'FLC', start_url: '/' });
  for (const { src, sizes } of icons) {
    const { bytes } = await site.visitor.get(src);
    expect(`${bytes.readUInt32BE(16)}x${bytes.readUInt32BE(20)}`).toBe(sizes);
  }

  expect((await visit(page, '/admin/users')).fromServiceWorker()).toBe(true);
  const [response] = await Promise.all([
    page.waitForResponse(/documents/),
    page.waitForEvent('download'),
    page.evaluate((path) => location.assign(path), `/documents/${objectPath}`),
  ]);
  expect(response.fromServiceWorker()).toBe(false);
  expect(Object.keys(await keptOn(page))).toEqual(['status-1.2.3 /status']);
});

test('a new release replaces the old one and its copy, with the tab still open', async () => {
  const [old, next] = [await ownSite(), await ownSite({ version: '2.0.0' })];
  await addAlert(next, { title: 'From the new release' });
  const { page, signal } = await phoneAt(old);

  signal.moveTo(next.url);
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect.poll(async () => Object.keys(await keptOn(page))).toEqual(['status-2.0.0 /status']);

  signal.cut();
  await page.goto('/');
  await see(page, 'From the new release');
});
