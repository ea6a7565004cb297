import { newSite } from './running-site.js';
import { measureSpread, measureTime } from './timing.js';

export async function* startFigures() {
  const site = await newSite();
  await site.start('demo');
  try {
    for (const encoding of ['br', 'gzip']) {
      const { headers } = await site.send('/', { headers: { 'Accept-Encoding': encoding } });
      yield [
        `The demo's home page, as ${encoding}`,
        `${(headers.get('Content-Length') / 1024).toFixed(1)} KB`,
      ];
    }
    await site.stop();
    await site.start();
    const restart = () => site.stop().then(() => measureTime(site.start));
    yield ['A second `npm start`, until ready', await measureSpread(5, restart)];
  } finally {
    await site.remove();
  }
}
