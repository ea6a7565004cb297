import { setTimeout as sleep } from 'node:timers/promises';
import { filledSite, TOPICS } from './filled-site.js';
import { compareRates, load, measureRates } from './load.js';
import { formatMegabytes } from './processes.js';

async function whileSaving({ send, cookie, ids }, measure) {
  let isDone = false;
  const measuring = measure().finally(() => (isDone = true));
  while (!isDone) {
    const json = { title: `Saved at ${Date.now()}` };
    const path = `/api/admin/announcements/${ids.announcements[0]}`;
    await Promise.all([send(path, { method: 'PUT', cookie, json }), sleep(1000)]);
  }
  return measuring;
}

async function* crowdFigures(site, url) {
  const sizes = [];
  let errors = 0;
  const crowd = load(url, { seconds: 60, connections: 500 }).then((result) => (errors = result.errors));
  for (const wait of [15, 40]) sizes.push(await sleep(wait * 1000).then(site.memory));
  await crowd;
  yield [
    '500 open connections for a minute',
    `${errors} errors; ${formatMegabytes(sizes[0])} after 15 s, ${formatMegabytes(sizes[1])} after 55 s`,
  ];
}

export async function* throughputFigures(flags) {
  const site = await filledSite(1);
  const articles = site.ids.announcements.map((id) => `/announcements/${id}`);
  const url = site.url + articles[500];
  const seconds = Number(flags.turn);
  try {
    const rates = await measureRates(
      {
        'the undisturbed': () => load(url, { seconds }),
        saving: () => whileSaving(site, () => load(url, { seconds })),
      },
      { rounds: 5 },
    );
    yield [
      'A cached page, while the board saves every second',
      compareRates(rates, 'saving', 'the undisturbed'),
    ];
    const searches = {
      search: () => load(site.url, { seconds, paths: TOPICS.map((topic) => `/search?q=${topic}`) }),
      'the peer’s': flags['peer-search'] && (() => load(flags['peer-search'], { seconds })),
    };
    // V8 takes some thousands of searches to optimize their code.
    for (const when of ['at first', 'after that'])
      yield [
        `A search that misses the cache, ${when}`,
        compareRates(await measureRates(searches, { rounds: 5 }), 'search', 'the peer’s'),
      ];
    yield* crowdFigures(site, url);

    await site.stop();
    await site.start();
    for (const path of ['/', '/calendar', ...articles.slice(0, 20)]) await site.send(path);
    await sleep(60_000);
    yield [
      'The whole site at rest, a minute after a start and 22 pages',
      formatMegabytes(await site.memory()),
    ];
  } finally {
    await site.remove();
  }
}
