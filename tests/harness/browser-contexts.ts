// A new context means a new renderer process, which costs as much as a whole journey in a warm one.
// So each test worker keeps one Chromium, and lends its contexts to one test after another.
import { chromium } from 'playwright-core';
import { inject } from 'vitest';

const FLAGS = [
  '--disable-gpu',
  // All pages of a context share one process, with its fonts and compiled scripts.
  '--disable-site-isolation-trials',
  '--renderer-process-limit=1',
  // No page lives long enough to repay V8's top optimizer.
  '--js-flags=--max-optimized-bytecode-size=0 --no-flush-bytecode --single-threaded-gc --min-semi-space-size=16',
];
const DEFAULTS = { timezoneId: 'Europe/Lisbon', reducedMotion: 'reduce', serviceWorkers: 'block' };

/** Chromium ends when this process does. */
let launching;
const idle = [];

async function createContext(options) {
  launching ??= chromium.launch({ executablePath: inject('chromium'), args: FLAGS });
  const context = await (await launching).newContext(options);
  context.setDefaultTimeout(30_000);
  return context;
}

/** Its blank page keeps the process alive between tests. */
async function createSharedContext(key, options) {
  const context = await createContext({ ...DEFAULTS, ...options });
  const blank = await context.newPage();
  await blank.evaluate('void (window.RealDate = Date)');
  return { key, context, blank, session: await context.newCDPSession(blank) };
}

/**
 * A context with no cookies and nothing stored for `origin`. `options` are Playwright's.
 * With `isNewDevice` it has an empty HTTP cache too, and runs service workers and animations.
 */
export async function borrowContext(origin, { isNewDevice = false, ...options }) {
  if (isNewDevice) {
    const context = await createContext({ timezoneId: DEFAULTS.timezoneId, ...options });
    return { context, giveBack: () => context.close() };
  }

  const key = JSON.stringify(options);
  const index = idle.findIndex((each) => each.key === key);
  const shared = index < 0 ? await createSharedContext(key, options) : idle.splice(index, 1)[0];
  const { context, blank, session } = shared;
  await session.send('Storage.clearDataForOrigin', { origin, storageTypes: 'local_storage' });

  async function giveBack() {
    context.removeAllListeners('console').removeAllListeners('weberror');
    // Playwright cannot take a fake clock away again.
    if (await blank.evaluate('Date !== RealDate')) return context.close();
    await Promise.all(context.pages().map((page) => page === blank || page.close()));
    await Promise.all([context.clearCookies(), context.setOffline(false)]);
    idle.push(shared);
  }
  return { context, giveBack };
}
