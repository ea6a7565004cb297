import { setTimeout as sleep } from 'node:timers/promises';
import { filledSite, listPages, withoutId } from './filled-site.js';
import { getMedian, shown, measureTime } from './timing.js';

const [WARM_UP, RUNS] = [10, 40];
const LISTS = ['announcements', 'projects', 'events', 'meeting-notes'].map((list) => `/api/${list}?limit=20`);

/** Times the `listPaths` of a site of usual size, and of one with ten times as many of these `kinds`. */
export async function* compareSizes(listPaths, { kinds, runs = RUNS } = {}) {
  const sites = [await filledSite(1, kinds), await filledSite(10, kinds)];
  try {
    // Postgres looks at what has grown once a minute.
    await sleep(65_000);
    const paths = sites.map(listPaths);
    let asked = 0;
    for (const [index, name] of paths[0].entries()) {
      const times = [[], []];
      for (let run = 0; run < 2 * (WARM_UP + runs); run++) {
        const path = `${paths[run % 2][index]}${name.includes('?') ? '&' : '?'}n=${asked++}`;
        times[run % 2].push(await measureTime(() => sites[run % 2].send(path)));
      }
      const [usual, large] = times.map((each) => getMedian(each.slice(WARM_UP)));
      yield [
        `\`${withoutId(name)}\` uncached, at ten times the data`,
        `${shown(large)}; ${(large / usual).toFixed(2)} × ${shown(usual)}`,
      ];
    }
  } finally {
    for (const site of sites) await site.remove();
  }
}

export async function* growthFigures() {
  yield* compareSizes((site) => [...listPages(site), ...LISTS]);
}
