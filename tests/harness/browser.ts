import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect, onTestFinished } from 'vitest';
import { borrowContext } from './browser-contexts';

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');
const RULES = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];
const SERVICE_WORKER_BLOCKED = /^Service Worker registration blocked by Playwright/;

export const PHONE = { width: 390, height: 844 };

/** Resolves once React has taken over: it then swaps the menu's link for a button. */
export const hydrated = (page) => page.locator('button.menu-button').waitFor({ state: 'attached' });

export async function loadAxe(page) {
  if (await page.evaluate('Boolean(window.axe)')) return;
  // Sent as a script of its own, it is compiled once for all the pages of a process.
  const session = await page.context().newCDPSession(page);
  await session.send('Runtime.evaluate', { expression: `${AXE};undefined` });
  await session.detach();
}

/** `rules` names rules or their tags. Behind an open dialog the page is inert, so axe is spared it. */
export const runAxe = (page, { rules = RULES, exclude = [] } = {}) =>
  page.evaluate(
    async ([runOnly, exclude]) => {
      const dialog = [...document.querySelectorAll('dialog[open]')].pop();
      // Or axe takes the page to lie over a dialog that fills the screen, and cannot tell its contrast.
      if (dialog) dialog.style.zIndex = 1000;
      const resultTypes = ['violations', 'incomplete'];
      const options = { runOnly, preload: false, resultTypes, selectors: false, elementRef: true };
      window.axeResults = await window.axe.run({ include: dialog ?? document, exclude }, options);
      const { violations } = window.axeResults;
      return violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html.slice(0, 150))}`);
    },
    [rules, exclude],
  );

export const findOverflows = (page) =>
  page.evaluate(() =>
    [document.documentElement, ...document.querySelectorAll('dialog')]
      .filter((box) => box.scrollWidth > box.clientWidth)
      .map(({ tagName }) => `${tagName} scrolls sideways`),
  );

/** Fails on any axe violation, and on a page that scrolls sideways. */
export async function expectAccessible(page) {
  await loadAxe(page);
  expect([...(await runAxe(page)), ...(await findOverflows(page))]).toEqual([]);
}

/**
 * Opens a page of `site` until the test ends. Any console error or warning fails the test, which is also how
 * React reports a page that did not hydrate. `expected` lists the messages that the test provokes on purpose.
 * `isSignedIn` is true for the board, or a client whose sign-in to use. Other options are those of `borrowContext`.
 */
export async function open(site, { isSignedIn = false, expected = [], viewport, ...options } = {}) {
  const { context, giveBack } = await borrowContext(site.url, options);
  const page = await context.newPage();
  const complaints = [];
  const note = (text) =>
    [SERVICE_WORKER_BLOCKED, ...expected].some((it) => it.test(text)) || complaints.push(text);
  context.on('console', (message) => ['error', 'warning'].includes(message.type()) && note(message.text()));
  context.on('weberror', (event) => note(event.error().message));
  onTestFinished(async () => {
    const unexpected = [...complaints];
    await giveBack();
    expect(unexpected).toEqual([]);
  });

  // Playwright's `baseURL` is fixed for a context, and this one outlives the site.
  const goto = page.goto.bind(page);
  page.goto = (path, settings) => goto(new URL(path, site.url).href, settings);
  if (viewport) await page.setViewportSize(viewport);
  if (isSignedIn) {
    const [name, value] = (isSignedIn === true ? site.board : isSignedIn).cookie.split('=');
    await context.addCookies([{ name, value, url: site.url }]);
  }
  return page;
}

export async function visit(page, path) {
  // A dialog closes by going back, which would cut short a visit that began at that moment.
  const historyState = () => page.evaluate('history.state?.usr');
  await expect.poll(historyState, { message: 'Close the dialog first' }).not.toBe('over-page');
  const response = await page.goto(path);
  await hydrated(page);
  return response;
}

/** Waits until the page is at this path of its site. */
export const arriveAt = (page, path) => page.waitForURL((url) => url.href === url.origin + path);

export const press = (scope, name) =>
  scope.getByRole('button', { name, exact: typeof name === 'string' }).click();
export const follow = (scope, name) =>
  scope
    .getByRole('link', { name, exact: typeof name === 'string' })
    .first()
    .click();
export const see = (scope, text) => scope.getByText(text).filter({ visible: true }).first().waitFor();

/** Unfolds the admin menu, on a phone, and the section that holds this page. Then it follows the link. */
export async function openAdminPage(page, name) {
  const menu = page.getByRole('navigation', { name: 'Admin' });
  await menu.waitFor();
  const folded = menu.locator('[aria-expanded=false]:visible');
  for (const button of [`:text-is("Admin Menu")`, `:has(+ div > a:text-is("${name}"))`])
    if (await folded.and(menu.locator(button)).count()) await menu.locator(button).click();
  await follow(menu, name);
}

/** Types into fields by the start of their labels. */
export async function fillIn(scope, answers) {
  for (const [label, value] of Object.entries(answers)) {
    await scope
      .getByLabel(new RegExp(`^${label}`))
      .and(scope.locator('input, textarea, [contenteditable]'))
      .fill(value);
  }
}
