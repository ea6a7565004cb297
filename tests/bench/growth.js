import { setTimeout as sleep } from 'node:timers/promises';
import { filledSite, listPages, withoutId } from './filled-site.js';
import { getMedian, shown, measureTime } from './timing.js';

const [WARM_UP, RUNS] = [10, 40];
const LISTS = ['announcements', 'projects', 'events', 'meeting-notes'].map((list) => `/api/${list}?limit=20`);

export async function* growthFigures() {
  const sites = [await filledSite(1), await filledSite(10)];
  try {
    // Postgres looks at what has grown once a minute.
    await sleep(65_000);
    const paths = sites.map((site) => [...listPages(site), ...LISTS]);
    let asked = 0;
    for (const [index, name] of paths[0].entries()) {
      const times = [[], []];
      for (let run = 0; run < 2 * (WARM_UP + RUNS); run++) {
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
