import { useSite } from '@cairn/tests/site';
import { expect, test } from 'vitest';
import { rowsOfPrepared } from './database';

const site = useSite();

test('a connection keeps the plan of a prepared query, and runs it with the values of each call', async () => {
  await site.database.transaction(async (connection) => {
    for (let number = 0; number < 10; number++) {
      const query = connection.raw('select ? as doubled', [connection.raw('2 * ?::int', [number])]);
      expect(await rowsOfPrepared(connection, query)).toEqual([{ doubled: 2 * number }]);
    }
    const kept = await connection('pg_prepared_statements').whereLike('statement', '%doubled');
    expect(kept).toHaveLength(1);
    expect(kept[0].generic_plans).toBeGreaterThan(0);
  });
});
