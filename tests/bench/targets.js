// The six figures that Cairn is held to, each beside the peer's. They take under seven minutes.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { importEvents, toMonth, MONTHS } from './calendar.js';
import { launchChromium } from './chromium.js';
import { filledSite, listPages } from './filled-site.js';
import { bareServer, compareRates, formatRate, load, measureRates } from './load.js';
import { firstVisit } from './paint.js';
import { formatMegabytes, memoryWith } from './processes.js';
import { newSite } from './running-site.js';
import { getMedian, shown, measureTime } from './timing.js';

const VISITS = 4;
const SAVES = 1000;

/** Fails unless the answer is a whole page, since wrk would count a redirect as an answer. */
async function fetchPage(url) {
  const response = await fetch(url, { redirect: 'manual' });
  assert.equal(response.status, 200, url);
  assert.match(await response.text(), /<\/html>\s*$/, url);
  return response.headers;
}

async function timeMedian(runs, toUrl) {
  const times = [];
  for (let run = 0; run < runs; run++) times.push(await measureTime(() => fetchPage(toUrl(run))));
  return shown(getMedian(times));
}

/** Which visits to a page that has not been asked for before were misses. */
async function listMisses(url, isMiss, seconds) {
  const misses = [];
  for (let visit = 1; visit <= VISITS; visit++) {
    if (isMiss(await fetchPage(url))) misses.push(visit);
    if (visit < VISITS) await sleep(seconds * 1000);
  }
  return `${misses.length} of ${VISITS}${misses.length > 0 ? ` (visit ${misses.join(', ')})` : ''}`;
}

/** Fails if the cache answered any request meanwhile. */
async function withNoHits(site, measure) {
  const before = await site.readMetric('cairn_cache_hits_total');
  const result = await measure();
  assert.equal(await site.readMetric('cairn_cache_hits_total'), before, 'Some misses were hits');
  return result;
}

async function saveMany({ send, cookie, ids }) {
  const numbers = Array(SAVES).keys();
  async function save() {
    for (const number of numbers) {
      const json = { priority: number % 2 ? 'normal' : 'high' };
      await send(`/api/admin/announcements/${ids.announcements[number]}`, { method: 'PUT', cookie, json });
    }
  }
  await Promise.all([save(), save(), save(), save()]);
}

async function compareHits(url, options, peerUrl) {
  const bare = await bareServer(url);
  const rates = await measureRates(
    {
      cairn: () => load(url, options),
      'bare Node’s': () => load(bare.url, options),
      'the peer’s': peerUrl && (() => load(peerUrl, options)),
    },
    { rounds: 15, pauseMs: 100 },
  ).finally(bare.stop);
  return compareRates(rates, 'cairn', 'bare Node’s', 'the peer’s');
}

async function measureScript(urls) {
  const browser = await launchChromium();
  const sizes = [];
  try {
    for (const url of urls) sizes.push((await firstVisit(browser, url, { isSlow: false })).script);
  } finally {
    await browser.close();
  }
  return `${Math.round(Math.max(...sizes) / 1024)} KB`;
}

export async function* targetsFigures(flags) {
  const seconds = Number(flags.turn);
  const minute = 12 * seconds;
  const beside = async (url, measure) => (url ? `; the peer’s ${await measure(url)}` : '');
  for (const name of ['peer', 'peer-cached', 'peer-month']) if (flags[name]) await fetchPage(flags[name]);

  const quiet = await newSite({ NIGHTLY_BACKUP: 'off' });
  await quiet.start();
  await importEvents(quiet);
  await quiet.untilJobsEnd();
  // Each month is asked for once, so none comes from the cache.
  const month = await withNoHits(quiet, () =>
    timeMedian(MONTHS, (run) => `${quiet.url}/calendar?month=${toMonth(run)}`),
  );
  yield [
    'The month page, uncached (median; 10,000 events, 83 a month)',
    month + (await beside(flags['peer-month'], (url) => timeMedian(20, () => url))),
  ];

  // Nothing else touches this site, so its visits go on while the other is measured.
  const visits = Promise.all([
    // Only an answer that passed through Express has a request id.
    listMisses(`${quiet.url}/`, (headers) => headers.has('X-Request-Id'), minute),
    beside(flags['peer-cached'], (url) =>
      listMisses(`${url}?n=${Date.now()}`, (headers) => headers.get('X-Cache') !== 'HIT', minute),
    ),
  ]).finally(quiet.remove);

  const site = await filledSite(1);
  try {
    const articles = site.ids.announcements.map((id) => `/announcements/${id}`);
    // Many short turns, because the machine’s speed drifts more than the two servers differ.
    const short = { seconds: 1 };
    await saveMany(site);
    yield [
      'The cached home page on 32 connections, just after 1,000 saves',
      await compareHits(`${site.url}/`, { ...short, connections: 32 }),
    ];
    yield ['A cached article', await compareHits(site.url + articles[500], short, flags['peer-cached'])];

    // Each address is new, so each is read and rendered. They come from one network address, so six at a time.
    const miss = (seconds) => withNoHits(site, () => load(site.url, { seconds, paths: articles }));
    const rates = await measureRates(
      { cairn: () => miss(seconds), 'the peer’s': flags.peer && (() => load(flags.peer, { seconds })) },
      { rounds: 3 },
    );
    yield ['A page that misses the cache', compareRates(rates, 'cairn', 'the peer’s')];
    yield [`Misses on an unchanged site visited every ${minute} s`, (await visits).join('')];

    // The other site has ended by now. It would have shared the programs' pages, and lowered the figure.
    async function measureMemory(loading, readMemory) {
      const { rate, errors } = await loading;
      assert.equal(errors, 0, 'The misses had errors');
      return `${formatMegabytes(await readMemory())} at ${formatRate(rate)}`;
    }
    const pids = flags.peer && flags['peer-pids']?.split(',').map(Number);
    yield [
      `Memory of everything after ${minute} s of misses (PSS)`,
      (await measureMemory(miss(minute), site.memory)) +
        (await beside(pids, () =>
          measureMemory(load(flags.peer, { seconds: minute }), () => memoryWith(pids)),
        )),
    ];
    yield [
      'Script on a public page, with its headers (the most of 16 kinds)',
      (await measureScript(listPages(site).map((path) => site.url + path))) +
        (await beside(flags.peer, (url) => measureScript([url]))),
    ];
  } finally {
    await site.remove();
  }
}
