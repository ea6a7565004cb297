import { useSite } from '@cairn/tests/site';
import { expect, test } from 'vitest';
import { listPrepared, runPrepared } from './prepared';

const site = useSite();

test('a connection keeps the plan of a prepared query, and runs it with the values of each call', async () => {
  await site.database.transaction(async (connection) => {
    for (let number = 0; number < 10; number++) {
      const query = connection.raw('select ? as doubled', [connection.raw('2 * ?::int', [number])]);
      expect(await runPrepared(connection, query)).toEqual([{ doubled: 2 * number }]);
    }
    const kept = await connection('pg_prepared_statements').whereLike('statement', '%doubled');
    expect(kept).toHaveLength(1);
    expect(kept[0].generic_plans).toBeGreaterThan(0);
  });
});

test('a prepared query outlives a migration that adds a column to its table', async () => {
  const { database } = site;
  await database.raw('create table public.trails as select 1 as id');
  // Several at once, so that several connections prepare it.
  const read = () => Promise.all([1, 2, 3].map(() => runPrepared(database, database('public.trails'))));
  expect(await read()).toEqual(Array(3).fill([{ id: 1 }]));
  await database.raw('alter table public.trails add miles int default 4');
  expect(await read()).toEqual(Array(3).fill([{ id: 1, miles: 4 }]));
});

test.each([
  [{}, [5, 4, 3]],
  [{ limit: 2 }, [5, 4]],
  [{ limit: 2, offset: 2 }, [3]],
  [{ offset: 9 }, []],
])('the page %j of a prepared list comes with the whole total', async (paging, numbers) => {
  const { database } = site;
  const query = database.fromRaw('generate_series(1, 5) n').where('n', '>', 2).orderBy('n', 'desc');
  const { items, total } = await listPrepared(database, query, paging);
  expect([items.map(({ n }) => n), total]).toEqual([numbers, 3]);
});

test.each(['UTC', 'America/Los_Angeles'])('a server in %s gives instants as the API writes them', (zone) =>
  site.database.transaction(async (connection) => {
    await connection.raw(`set local timezone = '${zone}'`);
    for (const seconds of ['05', '05.1', '05.012', '05.999999']) {
      const at = `2027-03-14T10:00:${seconds}Z`;
      const { rows } = await connection.raw('select ?::timestamptz as at', [at]);
      expect(rows).toEqual([{ at: new Date(at).toISOString() }]);
    }
  }),
);
