import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { follow, open, press, see, visit } from '@cairn/tests/browser';
import { addProject } from '@cairn/tests/factories';
import { useSite } from '@cairn/tests/site';
import { Linter } from 'eslint';
import { beforeAll, expect, test } from 'vitest';

const site = useSite();
let project;

beforeAll(async () => {
  project = await addProject(site);
});

const notFound = (route) => route.fulfill({ status: 404 });
const LOAD_FAILURES = [/status of 404/, /Loading script failed/, /Loading chunk/];

test('the script of a public page stays under 150 KB, compressed, with its headers', async () => {
  const page = await open(site, { isNewDevice: true });
  const sizes = [];
  page.on('requestfinished', (request) => request.resourceType() === 'script' && sizes.push(request.sizes()));
  await visit(page, `/projects/${project.id}`);

  const total = (await Promise.all(sizes)).reduce(
    (sum, { responseBodySize, responseHeadersSize }) => sum + responseBodySize + responseHeadersSize,
    0,
  );
  expect(total).toBeGreaterThan(100_000);
  expect(total).toBeLessThan(150_000);
});

test.each(['shell', 'mfe-public', 'mfe-admin'])('a phone from 2020 can read every script of %s', (app) => {
  const folder = join(import.meta.dirname, '../../dist', app, 'browser');
  const scripts = readdirSync(folder).filter((name) => name.endsWith('.js'));
  const tooNew = (name) =>
    new Linter().verify(readFileSync(join(folder, name), 'utf8'), {
      languageOptions: { ecmaVersion: 2020, sourceType: 'script' },
    }).length > 0;

  expect(scripts.length).toBeGreaterThan(1);
  expect(scripts.filter(tooNew)).toEqual([]);
});

test('without the public remote, residents still read and move about, and the board still works', async () => {
  const page = await open(site, { isSignedIn: true, expected: LOAD_FAILURES });
  await page.route('**/assets/mfe-public/**', notFound);
  await page.goto('/', { waitUntil: 'networkidle' });
  await follow(page, /^View Details/);
  await see(page, 'Cedar, with handrails.');

  await visit(page, '/admin/projects');
  await see(page, 'Project Management');
});

test('without the admin remote, its section says so after one reload, and the rest works', async () => {
  const page = await open(site, { isSignedIn: true, expected: LOAD_FAILURES });
  await page.route('**/assets/mfe-admin/**', notFound);
  await visit(page, '/');
  let loads = 0;
  page.on('request', (request) => (loads += Number(request.isNavigationRequest())));

  await follow(page, 'Admin');
  await see(page, 'The admin area could not be loaded');
  expect(loads).toBe(1);
  await follow(page, 'Projects');
  await see(page, 'New footbridge');

  await follow(page, 'Admin');
  await page.unrouteAll();
  await press(page, 'Try again');
  await see(page, 'Welcome, Nora');
});

test('a tab left open across a deploy reloads by itself and opens what was asked for', async () => {
  const page = await open(site, { isSignedIn: true, expected: LOAD_FAILURES });
  await visit(page, `/projects/${project.id}`);
  // The files that this tab knows of are gone until it loads the page anew.
  let isOldTab = true;
  page.on('request', (request) => (isOldTab &&= !request.isNavigationRequest()));
  await page.route('**/assets/mfe-public/**', (route) => (isOldTab ? notFound(route) : route.continue()));

  await press(page, 'Add Update');
  await see(page, 'Add Project Update');
  expect(isOldTab).toBe(false);
});
