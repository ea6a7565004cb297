import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { chromium } from 'playwright-core';
import { afterAll, beforeAll, expect, inject, onTestFinished } from 'vitest';

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');
const RULES = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];

export const PHONE = { width: 390, height: 844 };

/** Resolves once React has taken over: it then swaps the menu's link for a button. */
export const hydrated = (page) => page.locator('button.menu-button').waitFor({ state: 'attached' });

/** `only` names the rules to run. Behind an open dialog the page is inert, so axe is spared it. */
export async function violationsOn(page, only = RULES) {
  if (!(await page.evaluate('Boolean(window.axe)'))) await page.evaluate(`(() => { ${AXE} })()`);
  return page.evaluate(async (runOnly) => {
    const scope = [...document.querySelectorAll('dialog[open]')].pop() ?? document;
    const options = { runOnly, preload: false, resultTypes: ['violations'], selectors: false };
    const { violations } = await window.axe.run(scope, options);
    return violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html.slice(0, 150))}`);
  }, only);
}

export const overflowsOn = (page) =>
  page.evaluate(() =>
    [document.documentElement, ...document.querySelectorAll('dialog')]
      .filter((box) => box.scrollWidth > box.clientWidth)
      .map(({ tagName }) => `${tagName} scrolls sideways`),
  );

/** Fails on any axe violation, and on a page that scrolls sideways. */
export async function expectAccessible(page) {
  expect([...(await violationsOn(page)), ...(await overflowsOn(page))]).toEqual([]);
}

/**
 * One Chromium for a test file. Each page that it opens fails its test on any console error or
 * warning, which is also how React reports a page that did not hydrate. `expected` lists the
 * messages that the test provokes on purpose.
 */
export function useBrowser() {
  let browser;
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath: inject('chromium'), args: ['--disable-gpu'] });
  });
  afterAll(() => browser?.close());

  return async function open(site, { isSignedIn = false, expected = [], ...options } = {}) {
    const context = await browser.newContext({ baseURL: site.url, timezoneId: 'Europe/Lisbon', ...options });
    context.setDefaultTimeout(30_000);
    const complaints = [];
    context.on(
      'console',
      (message) => ['error', 'warning'].includes(message.type()) && complaints.push(message.text()),
    );
    context.on('weberror', (event) => complaints.push(event.error().message));
    onTestFinished(async () => {
      const unexpected = complaints.filter((text) => !expected.some((pattern) => pattern.test(text)));
      await context.close();
      expect(unexpected).toEqual([]);
    });

    if (isSignedIn) {
      const [name, value] = site.board.cookie.split('=');
      await context.addCookies([{ name, value, url: site.url }]);
    }
    return context.newPage();
  };
}

export async function visit(page, path) {
  // A dialog closes by going back, which cuts short a visit that begins at that moment.
  const again = (error) =>
    /ERR_ABORTED|interrupted/.test(error.message) ? page.goto(path) : Promise.reject(error);
  const response = await page.goto(path).catch(again);
  await hydrated(page);
  return response;
}

export const press = (scope, name) =>
  scope.getByRole('button', { name, exact: typeof name === 'string' }).click();
export const follow = (scope, name) =>
  scope
    .getByRole('link', { name, exact: typeof name === 'string' })
    .first()
    .click();
export const see = (scope, text) => scope.getByText(text).filter({ visible: true }).first().waitFor();

/** Types into fields by the start of their labels. */
export async function fillIn(scope, answers) {
  for (const [label, value] of Object.entries(answers)) {
    await scope
      .getByLabel(new RegExp(`^${label}`))
      .and(scope.locator('input, textarea'))
      .fill(value);
  }
}
