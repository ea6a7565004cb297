import { readdirSync, readFileSync } from 'node:fs';
import { searchTypes } from '@cairn/contracts';
import { setupLink } from '@cairn/gateway';
import { secretary } from '@cairn/infra/demo/association.demo';
import { fillDemo } from '@cairn/infra/demo/fill';
import { atBothWidths, findAccessibilityFaults, NARROW } from '@cairn/tests/accessibility';
import { addAlert } from '@cairn/tests/alerts';
import { fillIn, findOverflows, open, press, see } from '@cairn/tests/browser';
import { siteWithMail } from '@cairn/tests/mail';
import { addOneOfEach, longWords, mailedLinks, usualWords } from '@cairn/tests/one-of-each';
import { getOwner } from '@cairn/tests/owners';
import {
  ADMIN_LISTS,
  goTo,
  groupByPage,
  listAccountPlaces,
  listBoardPlaces,
  listPublicPlaces,
  PUBLIC_LISTS,
  listOwnerPlaces,
} from '@cairn/tests/places';
import { ownSite } from '@cairn/tests/site';
import { openVote } from '@cairn/tests/votes';
import { expect, test } from 'vitest';

async function expectNoFaults(page, place, findFaults = findAccessibilityFaults) {
  expect.soft(await findFaults(page), place).toEqual([]);
}

async function check(site, places, { findFaults, ...options } = {}) {
  const page = await open(site, { expected: [/status of 4(0[0349]|10)/], ...options });
  for (const place of groupByPage(places)) {
    await goTo(page, place).catch((cause) => Promise.reject(new Error(`${place} did not open`, { cause })));
    await expectNoFaults(page, place, findFaults);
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

/** Some pages arrive with a shorter style sheet, which must have every class that they use. */
async function expectWholeStyles(site) {
  const readPage = async (path) => (await site.visitor.get(path)).text;
  const toSheet = (html) => /<style>(.*?)<\/style>/s.exec(html)[1];
  const whole = toSheet(await readPage('/login'));
  const articles = (await site.visitor.get('/api/announcements')).body.map(
    ({ id }) => `/announcements/${id}`,
  );
  const searches = [
    '',
    'zzz',
    'water zzz',
    ...Object.keys(searchTypes).map((type) => `road board water&type=${type}`),
  ];
  for (const path of ['/', '/announcements', ...articles, ...searches.map((q) => `/search?q=${q}`)]) {
    const html = await readPage(path);
    const used = new Set([...html.matchAll(/class="(.*?)"/g)].flatMap(([, names]) => names.split(' ')));
    const listStyled = (sheet) => [...used].filter((name) => new RegExp(`\\.${name}[^\\w-]`).test(sheet));
    expect(toSheet(html).length, path).toBeLessThan(whole.length);
    expect.soft(listStyled(toSheet(html)), path).toEqual(listStyled(whole));
  }
}

test('every page and dialog is accessible, light and dark, narrow and wide', async () => {
  const { site, mail } = await siteWithMail({ hasAccount: false, settings: { MAIL_RATE: '1000' } });
  const setUp = setupLink(site.config).replace(site.url, '');
  await check(site, [setUp]);

  await fillDemo(site, 'a demo password');
  await site.board.post('/api/login', { ...secretary, password: 'a demo password' });
  const one = await addOneOfEach(site, usualWords);
  const forResidents = [...listPublicPlaces(one), ...listAccountPlaces(await mailedLinks(site, mail, one))];
  const owner = await getOwner(site);
  const questions = [
    { text: 'Pave?' },
    { text: 'A seat', candidates: [{ name: 'Ira Vale', statement: 'Roads.' }] },
  ];
  const vote = await openVote(site, { eventId: one.meeting.id, questions });
  const forOwner = listOwnerPlaces(owner, vote, one.votes.sealed);
  expectNoneLeftOut([setUp, ...forResidents, ...forOwner, ...listBoardPlaces(one)]);
  // A page that says "not found" would pass every check.
  for (const place of listPublicPlaces(one)) expect((await site.visitor.get(place)).status, place).toBe(200);
  await expectWholeStyles(site);

  await check(site, forResidents);
  await check(site, forOwner, { isSignedIn: owner });
  await check(site, listBoardPlaces(one), { isSignedIn: true });
}, 1_200_000);

test('so is every page of an empty site', async () => {
  const places = [...PUBLIC_LISTS, '/projects/gone', '/announcements/gone', '/setup', ...ADMIN_LISTS];
  await check(await ownSite(), places, { isSignedIn: true });
}, 600_000);

test('so are the open menus, the question about unsaved typing and the status page', async () => {
  const site = await ownSite();
  await addAlert(site);
  const page = await open(site, { isSignedIn: true, viewport: NARROW });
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
  await check(site, [...listPublicPlaces(one), ...listBoardPlaces(one)], {
    isSignedIn: true,
    findFaults: (page) => atBothWidths(page, findOverflows),
  });
}, 600_000);

// The check skips what it has seen before, so each fault is planted in a place that has just passed it.
test('the check finds a fault that shows only in the dark, at one width, or in a dialog', async () => {
  const page = await open(await ownSite(), { isSignedIn: true });
  async function plant(place, html, css = '') {
    await goTo(page, place);
    await expectNoFaults(page, place);
    await page.evaluate(
      ([html, css]) => {
        const parent = document.querySelector('dialog form') ?? document.querySelector('main');
        parent.insertAdjacentHTML('afterbegin', `<div class="planted">${html}</div>`);
        document.adoptedStyleSheets = [new CSSStyleSheet()];
        document.adoptedStyleSheets[0].replaceSync(css);
      },
      [html, css],
    );
    const faults = await findAccessibilityFaults(page);
    await page.locator('.planted').evaluate((planted) => planted.remove());
    return faults.map((fault) => fault.split(':')[0]).sort();
  }
  const only = (query, rule) => `@media (${query}) { ${rule} }`;
  const [words, form] = ['<p>Mind the ice</p>', '/admin/local-links?dialog=new'];

  expect(await plant('/admin/bin', words, '.planted { color: #1b2420 }')).toContainEqual(
    expect.stringMatching(/px, dark, color-contrast$/),
  );
  expect(await plant('/admin/bin', words, only('max-width: 400px', '.planted { width: 400px }'))).toEqual([
    '320 px, HTML scrolls sideways',
  ]);
  expect(await plant(form, '<input>')).toEqual([expect.stringMatching(/px, label$/)]);
  for (const [width, other] of [
    [320, 'min-width: 400px'],
    [1280, 'max-width: 400px'],
  ]) {
    const hidden = only(other, '.planted { display: none }');
    expect(await plant(form, '<input>', hidden)).toEqual([`${width} px, label`]);
    const pale = `.planted { color: #ccc } ${only(other, '.planted { color: inherit }')}`;
    expect(await plant(form, `<p class="at-${width}">Mind the ice</p>`, pale)).toEqual([
      `${width} px, color-contrast`,
    ]);
    const tiny = `.planted a { display: block; width: 9px; height: 9px; overflow: hidden }
      ${only(other, '.planted a { width: 48px; height: 48px }')}`;
    expect(await plant(form, '<a href="/a">A</a><a href="/b">B</a>', tiny)).toEqual([
      `${width} px, target-size`,
    ]);
  }
});
