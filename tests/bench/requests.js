import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import pg from 'pg';
import { newSite } from './running-site.js';
import { getMedian, measureTime, shown } from './timing.js';

const SIZES = [200, 20_000];
const [WARM_UP, RUNS] = [10, 60];
const READS = {
  'The inbox’s first page': 'state=open&limit=25',
  'The same, with the closed ones': 'limit=25',
  'Searching the inbox': 'search=culvert+lund&limit=25',
};

/** Half of them are open. They go straight into the tables, since 20,000 through the form would take minutes. */
async function fill({ env }, count) {
  const read = (name) => readFile(join(env.DATA_DIR, 'postgres', name), 'utf8');
  const port = (await read('cluster/postmaster.pid')).split('\n')[3];
  const password = (await read('password')).trim();
  const client = new pg.Client({ host: '127.0.0.1', port, user: 'cairn', password, database: 'cairn' });
  await client.connect();
  await client.query(`
    insert into content.requests ("kindId", name, email, "dueOn", status, "closedAt")
      select 'road-and-snow', (array['Ada Lund', 'Bo Pike', 'Ira Vale'])[n % 3 + 1], n || '@example.org',
        current_date + n % 90, (array['open', 'closed'])[n % 2 + 1], case when n % 2 = 1 then now() - n * interval '1 hour' end
      from generate_series(1, ${count}) n;
    insert into content.messages (id, "requestId", "senderName", "senderEmail", message, outcome)
      select id, id, name, email, repeat('The road is rutted by the mailboxes. ', 6) || (array['Culvert', 'Gate'])[(number % 50 > 0)::int + 1], 'sent'
      from content.requests;
    analyze`);
  await client.end();
}

export async function* requestsFigures() {
  const sites = [];
  try {
    for (const count of SIZES) {
      const site = await newSite();
      await site.start();
      sites.push(site);
      site.cookie = await site.signIn();
      await fill(site, count);
    }
    for (const [name, query] of Object.entries(READS)) {
      const times = sites.map(() => []);
      // In turns, so that both meet the same machine.
      for (let run = 0; run < WARM_UP + RUNS; run++)
        for (const [index, { send, cookie }] of sites.entries())
          times[index].push(await measureTime(() => send(`/api/admin/requests?${query}`, { cookie })));
      const [few, many] = times.map((each) => getMedian(each.slice(WARM_UP)));
      yield [
        `${name}, of 20,000 requests`,
        `${shown(many)}; ${(many / few).toFixed(2)} × the ${shown(few)} of 200`,
      ];
    }
  } finally {
    for (const site of sites) await site.remove();
  }
}
