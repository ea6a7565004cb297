import { ownStores } from '@cairn/tests/stores';
import { expect, test } from 'vitest';
import { migrate } from './migrations';

const first = { '001': `create table shed.tools (name text); insert into shed.tools values ('rake')` };
const second = { ...first, '002': `insert into shed.tools values ('shovel')` };

const start = (database, migrations) => migrate(database, [{ name: 'shed', migrations }]);
const toolsIn = (database) => database('shed.tools').orderBy('name').pluck('name');

test('a second start changes nothing, and an upgrade runs only what is new', async () => {
  const { database } = await ownStores();
  await start(database, first);
  await start(database, first);
  expect(await toolsIn(database)).toEqual(['rake']);

  await start(database, second);
  expect(await toolsIn(database)).toEqual(['rake', 'shovel']);
});

test('servers that start together run each migration once', async () => {
  const { database } = await ownStores();
  await Promise.all([1, 2, 3].map(() => start(database, second)));

  expect(await toolsIn(database)).toEqual(['rake', 'shovel']);
});

test('an upgrade that fails halfway leaves the database as it was', async () => {
  const { database } = await ownStores();
  await start(database, first);

  await expect(start(database, { ...second, '003': 'drop table shed.ladders' })).rejects.toThrow('ladders');
  expect(await toolsIn(database)).toEqual(['rake']);
});

test('an older Cairn refuses a database that a newer one has written', async () => {
  const { database } = await ownStores();
  await start(database, second);

  await expect(start(database, first)).rejects.toThrow(
    'This database was written by a newer Cairn. Upgrade Cairn to open it.',
  );
});
