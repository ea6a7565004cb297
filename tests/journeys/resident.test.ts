import { expectAccessible, follow, hydrated, open, PHONE, press, see, visit } from '@cairn/tests/browser';
import {
  addAnnouncement,
  addDocument,
  addProject,
  addUpdate,
  hoursFromNow,
  setClock,
} from '@cairn/tests/factories';
import { addPage } from '@cairn/tests/library';
import { ownSite, useSite } from '@cairn/tests/site';
import { beforeAll, describe, expect, test } from 'vitest';
import { startTcpProxy } from '../harness/tcp-proxy';

const site = useSite();
let bridge;

beforeAll(async () => {
  bridge = await addProject(site, { title: 'New footbridge', category: 'Trails', status: 'in-progress' });
  await addProject(site, {
    title: 'Tank repaint',
    category: 'Water',
    status: 'completed',
    actualCompletion: '2020-06-05',
  });
  await addUpdate(site, bridge);
  await addDocument(site, bridge);
  await addAnnouncement(site, { title: 'Road work' });
});

const projectTitles = (page) => page.locator('.project-card h2').allTextContents();

test('the menu marks the current page in any alphabet', async () => {
  const { slug } = await addPage(site, { title: 'Вода', isPublished: true, isInNavigation: true });
  const { text } = await site.visitor.get(`/pages/${encodeURIComponent(slug)}`);
  expect(text).toMatch(/aria-current="page"[^>]*>Вода</);
});

test('moving about changes the title, the highlighted link and the focus, and fetches nothing of the admin area', async () => {
  const page = await open(site);
  const requested = [];
  page.on('request', (request) => requested.push(request));
  await visit(page, '/');
  expect(requested.filter((request) => request.url().includes('/api/'))).toEqual([]);

  await follow(page, /^View Details/);
  await see(page, 'Footings poured');
  expect(await page.title()).toBe('New footbridge | Community Association');
  expect(await page.locator('.bar-links [aria-current]').allTextContents()).toEqual(['Projects']);
  expect(await page.evaluate(() => document.activeElement.tagName)).toBe('MAIN');

  for (const link of [
    'Contact Board',
    'Contact Us',
    'Home',
    /^View All ?: announcements/,
    /^Read More/,
    'Admin Login',
  ]) {
    await follow(page, link);
  }
  await see(page, 'Only board members have access');
  expect(requested.filter((request) => request.isNavigationRequest())).toHaveLength(1);
  expect(
    requested
      .map((request) => request.url())
      .filter((url) => url.includes('mfe-admin') || !url.startsWith(site.url)),
  ).toEqual([]);
  expect(await page.context().cookies()).toEqual([]);
});

test('no link on the public site is dead', async () => {
  const page = await open(site, { javaScriptEnabled: false });
  const found = new Set(['/']);
  for (const path of found) {
    expect([path, (await site.visitor.get(path)).status]).toEqual([path, 200]);
    if (path.startsWith('/documents/')) continue;
    await page.goto(path);
    const links = page.locator('a[href^="/"]:not([rel="nofollow"])');
    for (const href of await links.evaluateAll((all) => all.map((link) => link.getAttribute('href'))))
      found.add(href);
  }
  expect(found.size).toBeGreaterThan(9);
});

test('the home page reads the same when every other request fails', async () => {
  const page = await open(site, { expected: [/ERR_FAILED/] });
  await page.route('**/assets/**', (route) => route.abort());
  await page.goto('/');

  await see(page, 'Road work');
  await see(page.locator('.news'), /^Posted \w+/);
  expect(await page.evaluate(() => getComputedStyle(document.body).backgroundColor)).toBe(
    'rgb(250, 247, 240)',
  );
});

describe('project filters', () => {
  test('apply as they are chosen, live in the address, and can be cleared', async () => {
    const page = await open(site);
    await visit(page, '/projects');
    expect(await page.getByText('Clear Filters').count()).toBe(0);

    await page.getByLabel('Status').selectOption('Completed');
    await expect.poll(() => projectTitles(page)).toEqual(['Tank repaint']);
    await see(page, /Finished: .*June 5, 2020/);
    await page.getByLabel('Category').selectOption('Trails');
    await see(page, 'No projects match your filters');
    expect(page.url()).toBe(`${site.url}/projects?status=completed&category=Trails`);

    await follow(page, 'Clear Filters');
    await expect.poll(() => projectTitles(page)).toEqual(['New footbridge', 'Tank repaint']);
  });

  test('work with no JavaScript', async () => {
    const page = await open(site, { javaScriptEnabled: false });
    await page.goto('/projects');
    await page.getByLabel('Category').selectOption('Water');
    await press(page, 'Apply');

    await see(page, 'Clear Filters');
    expect(await projectTitles(page)).toEqual(['Tank repaint']);
  });
});

describe('on a phone', () => {
  test('the menu opens a drawer, which closes on Escape, on Back and when a link is chosen', async () => {
    const page = await open(site, { viewport: PHONE });
    await visit(page, '/');
    const drawer = page.getByRole('dialog', { name: 'Menu' });

    await press(page, 'Menu');
    expect((await drawer.boundingBox()).width).toBe(300);
    await expectAccessible(page);
    await page.keyboard.press('Escape');
    await drawer.waitFor({ state: 'detached' });
    expect(await page.evaluate(() => document.activeElement.className)).toBe('menu-button');

    await press(page, 'Menu');
    await drawer.waitFor();
    await page.goBack();
    await press(page, 'Menu');
    await follow(drawer, 'Projects');
    await see(page, 'Community Projects');
    expect(await drawer.count()).toBe(0);
    await page.goBack();
    expect(page.url()).toBe(`${site.url}/`);
  });

  test('with no JavaScript the menu leads to the same links in the footer', async () => {
    const page = await open(site, { viewport: PHONE, javaScriptEnabled: false });
    await page.goto('/');
    await follow(page, 'Menu');

    await follow(page.locator(':target'), 'Projects');
    await see(page, 'Community Projects');
  });
});

test('a read that fails says so, never that there is nothing, and can be tried again', async () => {
  const page = await open(site, { expected: [/ERR_FAILED/] });
  await visit(page, '/contact');
  await page.route('**/api/announcements*', (route) => route.abort());
  await follow(page, 'Home');

  await see(page, 'Failed to fetch announcements');
  await see(page, 'New footbridge');
  expect(await page.getByText('No announcements yet').count()).toBe(0);
  await expectAccessible(page);

  await page.unrouteAll();
  await press(page, 'Try again');
  await see(page, 'Road work');
});

test('in an outage, links lead to saved copies that say so, and then to the recovered site', async () => {
  let proxy;
  const own = await ownSite({
    settings: async ({ DATABASE_URL }) => ({ DATABASE_URL: (proxy = await startTcpProxy(DATABASE_URL)).url }),
  });
  await addAnnouncement(own, { title: 'Chains required' });
  const page = await open(own, { expected: [/status of 503/] });
  await visit(page, '/contact');
  for (const path of ['/', '/announcements']) await own.visitor.get(path);
  proxy.cut();
  setClock(hoursFromNow(0.5));

  await follow(page, 'Home');
  await see(page, 'This is a saved copy');
  await page.goBack();
  await page.getByRole('heading', { level: 1, name: /Contact/ }).waitFor();
  await page.goForward();
  await follow(page, /^View All ?: announcements/);
  await see(page, 'Notices and news from your board');
  await see(page, 'This is a saved copy');

  proxy.restore();
  await expect.poll(async () => (await own.visitor.get('/api/projects')).status).toBe(200);
  await follow(page, 'Projects');
  await hydrated(page);
  expect(await page.getByText('This is a saved copy').count()).toBe(0);
});

test('older announcements are on later pages', async () => {
  const busy = await ownSite();
  for (let day = 1; day <= 21; day += 1) {
    await addAnnouncement(busy, {
      title: `Snow report ${day}`,
      publishedAt: new Date(Date.UTC(2020, 0, day)).toISOString(),
    });
  }
  const page = await open(busy);
  await visit(page, '/announcements');
  await follow(page, 'Next');

  await see(page, 'Page 2 of 2');
  expect(await page.locator('.news h2').allTextContents()).toEqual(['Snow report 1']);
});

test('what the board types stays text, and only web addresses become links', async () => {
  const content =
    '</script><img src=x onerror=alert(1)> javascript:alert(1)\n(see https://example.org/a), or https://example.org/b_(c). (https://example.org/d_(e))';
  const { id } = await addAnnouncement(site, { title: '<b>Bold?</b>', content });
  const page = await open(site);
  await visit(page, `/announcements/${id}`);

  expect(await page.locator('h1').textContent()).toBe('<b>Bold?</b>');
  expect(await page.locator('main .plain-text').innerText()).toBe(content);
  expect(await page.locator('main .plain-text a').allTextContents()).toEqual([
    'https://example.org/a',
    'https://example.org/b_(c)',
    'https://example.org/d_(e)',
  ]);
});
