import { readdirSync, readFileSync } from 'node:fs';
import { setupLink } from '@cairn/gateway';
import { secretary } from '@cairn/infra/demo/association.demo';
import { fillDemo } from '@cairn/infra/demo/fill';
import { addAlert } from '@cairn/tests/alerts';
import { fillIn, overflowsOn, press, see, useBrowser, violationsOn } from '@cairn/tests/browser';
import { siteWithMail } from '@cairn/tests/mail';
import { addOneOfEach, longWords, mailedLinks, usualWords } from '@cairn/tests/one-of-each';
import { ADMIN_LISTS, boardPlacesOf, doorsOf, goTo, PUBLIC_LISTS, publicPlacesOf } from '@cairn/tests/places';
import { ownSite } from '@cairn/tests/site';
import { expect, test } from 'vitest';

const open = useBrowser();

const SIZES = [
  { width: 320, height: 640 },
  { width: 1280, height: 800 },
];
/** Dark mode changes only colours, so these are the only rules whose answer it can change. */
const COLOUR_RULES = ['color-contrast', 'link-in-text-block'];

async function inBothSchemes(page) {
  await page.emulateMedia({ colorScheme: 'light' });
  const inLight = await violationsOn(page);
  await page.emulateMedia({ colorScheme: 'dark' });
  const inDark = await violationsOn(page, COLOUR_RULES);
  return [...inLight, ...inDark.map((fault) => `dark, ${fault}`), ...(await overflowsOn(page))];
}

async function expectNoFaults(page, place, faultsOn = inBothSchemes) {
  for (const size of SIZES) {
    await page.setViewportSize(size);
    expect.soft(await faultsOn(page), `${place} at ${size.width} px`).toEqual([]);
  }
}

/** Goes to each place once, and looks at it in each size. */
async function check(site, places, { faultsOn, ...options } = {}) {
  const page = await open(site, { expected: [/status of 4(0[0349]|10)/], ...options });
  for (const place of places) {
    await goTo(page, place).catch((cause) => Promise.reject(new Error(`${place} did not open`, { cause })));
    await expectNoFaults(page, place, faultsOn);
  }
}

const found = (pattern, file) =>
  [...readFileSync(new URL(`../../${file}`, import.meta.url), 'utf8').matchAll(pattern)].map(([, it]) => it);

function expectNoneLeftOut(places) {
  const routesIn = (file) => found(/path: '(\w[^'*]*)'/g, file);
  const publicRouteFiles = readdirSync(new URL('../../mfe-public/src', import.meta.url), { recursive: true })
    .filter((file) => file.endsWith('.routes.ts'))
    .map((file) => `mfe-public/src/${file}`);
  const routes = [
    ...['shell/src/routes.tsx', ...publicRouteFiles].flatMap(routesIn),
    ...routesIn('mfe-admin/src/routes.ts').map((path) => `admin/${path}`),
  ].map((path) => `^/${path.replace(/:id|:\w+Id/g, '[\\da-f-]{36}').replace(/:\w+/g, '[^/]+')}(\\?|$)`);
  const dialogs = readdirSync(new URL('../..', import.meta.url))
    .filter((folder) => folder.startsWith('mfe-'))
    .flatMap((folder) =>
      readdirSync(new URL(`../../${folder}/src`, import.meta.url), { recursive: true })
        .filter((file) => file.endsWith('.tsx'))
        .flatMap((file) => found(/\bopen\('([\w-]+)'/g, `${folder}/src/${file}`)),
    )
    .map((name) => `dialog=${name}&`);
  expect([routes.length, dialogs.length]).not.toContain(0);
  const isListed = (pattern) => places.some((place) => new RegExp(pattern).test(place));
  expect(
    [...routes, ...dialogs].filter((pattern) => !isListed(pattern)),
    'Add these to places.ts',
  ).toEqual([]);
}

test('every page and dialog is accessible, light and dark, narrow and wide', async () => {
  const { site, mail } = await siteWithMail({ hasAccount: false, settings: { MAIL_RATE: '1000' } });
  const setUp = setupLink(site.config).replace(site.url, '');
  await check(site, [setUp]);

  await fillDemo(site, 'a demo password');
  await site.board.post('/api/login', { ...secretary, password: 'a demo password' });
  const one = await addOneOfEach(site, usualWords);
  const forResidents = [...publicPlacesOf(one), ...doorsOf(await mailedLinks(site, mail, one))];
  expectNoneLeftOut([setUp, ...forResidents, ...boardPlacesOf(one)]);
  // A page that says "not found" would pass every check.
  for (const place of publicPlacesOf(one)) expect((await site.visitor.get(place)).status, place).toBe(200);

  await check(site, forResidents);
  await check(site, boardPlacesOf(one), { isSignedIn: true });
}, 1_200_000);

test('so is every page of an empty site', async () => {
  const places = [...PUBLIC_LISTS, '/projects/gone', '/announcements/gone', '/setup', ...ADMIN_LISTS];
  await check(await ownSite(), places, { isSignedIn: true });
}, 600_000);

test('so are the open menus, the question about unsaved typing and the status page', async () => {
  const site = await ownSite();
  await addAlert(site);
  const page = await open(site, { isSignedIn: true, viewport: SIZES[0] });
  await goTo(page, '/admin/bin > Admin Menu');
  await expectNoFaults(page, 'The admin menu');
  await page.getByLabel('Your account').click();
  await expectNoFaults(page, 'The account menu');

  await goTo(page, '/admin/local-links?dialog=new');
  await fillIn(page, { Name: 'Pass Towing' });
  await press(page, 'Cancel');
  await see(page, 'Discard your changes?');
  await expectNoFaults(page, 'The question');

  await page.goto('/status');
  await expectNoFaults(page, '/status');
});

test('words too long for any line break, and no page or dialog scrolls sideways', async () => {
  const site = await ownSite();
  await site.board.put('/api/admin/settings', {
    ...longWords({ name: 255, initials: 5, email: 60 }),
    neighbourhoods: ['W'.repeat(100)],
  });
  const one = await addOneOfEach(site, longWords);
  await check(site, [...publicPlacesOf(one), ...boardPlacesOf(one)], {
    isSignedIn: true,
    faultsOn: overflowsOn,
  });
}, 600_000);
