import assert from 'node:assert/strict';
import { launchChromium } from './chromium.js';
import { filledSite, listPages, withoutId } from './filled-site.js';
import { getMedian, shown } from './timing.js';

const RUNS = 3;
const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, isMobile: true };
const WEAK_SIGNAL = { offline: false, latency: 400, downloadThroughput: 50_000, uploadThroughput: 50_000 };

/** Runs in the page. Every shift counts, which is stricter than the usual worst burst. */
function watch() {
  const seen = (globalThis.seen = { paint: 0, shift: 0 });
  const on = (type, note) =>
    new PerformanceObserver((list) => list.getEntries().forEach(note)).observe({ type, buffered: true });
  on('largest-contentful-paint', ({ startTime }) => (seen.paint = startTime));
  on('layout-shift', ({ value }) => (seen.shift += value));
}

export async function firstVisit(browser, url, { isSlow = true } = {}) {
  const page = await browser.newPage({ ...PHONE, serviceWorkers: 'block' });
  const tools = await page.context().newCDPSession(page);
  const scripts = new Set();
  let script = 0;
  tools.on('Network.responseReceived', ({ requestId, type }) => type === 'Script' && scripts.add(requestId));
  tools.on('Network.loadingFinished', ({ requestId, encodedDataLength }) => {
    if (scripts.has(requestId)) script += encodedDataLength;
  });
  await tools.send('Network.enable');
  if (isSlow) {
    await tools.send('Network.emulateNetworkConditions', WEAK_SIGNAL);
    await tools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  }
  await page.addInitScript(watch);
  assert.equal((await page.goto(url, { waitUntil: 'networkidle' })).status(), 200);
  if (isSlow) await page.waitForTimeout(1500);
  const seen = await page.evaluate(() => globalThis.seen);
  await page.close();
  return { ...seen, script };
}

export async function* paintFigures({ peer }) {
  const site = await filledSite(1);
  const browser = await launchChromium();
  try {
    const pages = [...listPages(site), '/status'].map((path) => [`\`${withoutId(path)}\``, site.url + path]);
    for (const [name, url] of peer ? [['the peer’s page', peer], ...pages] : pages) {
      const visits = [];
      for (let run = 0; run < RUNS; run++) visits.push(await firstVisit(browser, url));
      const [paint, shift, script] = ['paint', 'shift', 'script'].map((key) =>
        getMedian(visits.map((visit) => visit[key])),
      );
      yield [
        `A first visit to ${name} on a slow phone`,
        `largest paint ${shown(paint)}, shift ${shift.toFixed(3)}, script ${Math.round(script / 1024)} KB`,
      ];
    }
  } finally {
    await browser.close();
    await site.remove();
  }
}
