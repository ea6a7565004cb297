import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { filledSite, TOPICS } from './filled-site.js';
import { bareServer, load } from './load.js';
import { medianOf } from './timing.js';

const ROUNDS = 5;
const perSecond = (rate) => `${Math.round(rate).toLocaleString('en-US')}/s`;
const megabytes = (size) => `${Math.round(size)} MB`;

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

/** Takes turns, so that a slow minute of the machine falls on all alike. The first round only warms up. */
async function ratesOf(measures) {
  const rates = {};
  for (let round = 0; round <= ROUNDS; round++) {
    for (const [name, measure] of Object.entries(measures).filter(([, measure]) => measure)) {
      // A slow server is still working on the last turn's requests.
      await sleep(1500);
      const { rate, errors } = await measure();
      assert.equal(errors, 0, `${name} had errors`);
      if (round > 0) (rates[name] ??= []).push(rate);
    }
  }
  return Object.fromEntries(Object.entries(rates).map(([name, each]) => [name, medianOf(each)]));
}

async function* crowdFigures(site, url) {
  const sizes = [];
  let errors = 0;
  const crowd = load(url, { seconds: 60, connections: 500 }).then((result) => (errors = result.errors));
  for (const wait of [15, 40]) sizes.push(await sleep(wait * 1000).then(site.memory));
  await crowd;
  yield [
    '500 open connections for a minute',
    `${errors} errors; ${megabytes(sizes[0])} after 15 s, ${megabytes(sizes[1])} after 55 s`,
  ];
}

export async function* throughputFigures(peer) {
  const site = await filledSite(1);
  const articles = site.ids.announcements.map((id) => `/announcements/${id}`);
  const url = site.url + articles[500];
  const bare = await bareServer(url);
  try {
    const ofPeer = (name) => peer[name] && (() => load(peer[name]));
    const rates = await ratesOf({
      cached: () => load(url),
      bare: () => load(bare.url),
      peerCached: ofPeer('peer-cached'),
      saving: () => whileSaving(site, () => load(url)),
      uncached: () => load(site.url, { paths: articles }),
      peerPage: ofPeer('peer'),
      frame: () => load(site.url, { paths: ['/login'] }),
      read: () => load(site.url, { paths: ['/api/local-links'] }),
      search: () => load(site.url, { paths: TOPICS.map((topic) => `/search?q=${topic}`) }),
      peerSearch: ofPeer('peer-search'),
    });
    const against = (name, ...others) =>
      others
        .filter(([other]) => rates[other])
        .map(
          ([other, whose]) =>
            `${(rates[name] / rates[other]).toFixed(2)} × ${whose} ${perSecond(rates[other])}`,
        )
        .reduce((line, part) => `${line}; ${part}`, perSecond(rates[name]));

    yield ['A page from the cache', against('cached', ['bare', 'bare Node’s'], ['peerCached', 'the peer’s'])];
    yield ['The same, while the board saves every second', against('saving', ['cached', 'the undisturbed'])];
    yield ['A page that misses the cache', against('uncached', ['peerPage', 'the peer’s'])];
    // What a miss could reach if reading, or else rendering, cost nothing.
    yield ['A miss that only renders', against('frame', ['peerPage', 'the peer’s'])];
    yield ['A miss that only reads an empty list', against('read', ['peerPage', 'the peer’s'])];
    yield ['A search that misses the cache', against('search', ['peerSearch', 'the peer’s'])];
    yield* crowdFigures(site, url);

    await site.stop();
    await site.start();
    for (const path of ['/', '/calendar', ...articles.slice(0, 20)]) await site.send(path);
    await sleep(60_000);
    yield ['The whole site at rest, a minute after a start and 22 pages', megabytes(await site.memory())];
  } finally {
    bare.stop();
    await site.remove();
  }
}
