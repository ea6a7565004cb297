import { setTimeout as sleep } from 'node:timers/promises';
import { ownStores } from '@cairn/tests/stores';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createPipeline } from './pipeline';

async function setUp() {
  const { database } = await ownStores();
  const run = createPipeline(database);
  const ask = async (sql, ...values) => (await run(database.raw(sql, values)))[0];
  return { database, ask, countHeld: () => database.client.pool.numUsed() };
}

/** Starts reads as if at one instant, however slow the machine. */
function atOnce(start) {
  const clock = vi.spyOn(performance, 'now').mockReturnValue(0);
  const asked = start();
  clock.mockRestore();
  return asked;
}

test('reads that overlap share a connection, each has its own answer or error, and the pool gets it back', async () => {
  const { ask, countHeld } = await setUp();
  const [first, second, third, fourth] = await Promise.allSettled(
    atOnce(() => [2, 3, 0, 6].map((by) => ask('select 6 / ?::int as share, pg_backend_pid() as pid', by))),
  );

  expect([first.value.share, second.value.share, third.reason.code, fourth.value.share]).toEqual([
    3,
    2,
    '22012',
    1,
  ]);
  expect(second.value.pid).toBe(first.value.pid);
  expect(countHeld()).toBe(0);
});

test('once a read fails, those behind it do not wait for one another', async () => {
  const { database, ask, countHeld } = await setUp();
  const holder = await database.transaction();
  onTestFinished(() => holder.rollback());
  await holder.raw('select pg_advisory_xact_lock(1)');
  const [failed, stuck, quick] = atOnce(() => [
    ask('select pg_cancel_backend(pg_backend_pid()), pg_sleep(1)').catch(({ code }) => code),
    ask('select true as "hasLock" from pg_advisory_xact_lock(1)'),
    ask('select 1 as one'),
  ]);

  expect([await failed, await quick]).toEqual(['57014', { one: 1 }]);
  await holder.commit();
  expect(await stuck).toEqual({ hasLock: true });
  expect(countHeld()).toBe(0);
});

test('a read does not wait behind one that is stuck', async () => {
  const { database, ask } = await setUp();
  const holder = await database.transaction();
  onTestFinished(() => holder.rollback());
  await holder.raw('select pg_advisory_xact_lock(1)');
  const stuck = ask('select true as "hasLock" from pg_advisory_xact_lock(1)');
  await sleep(30);

  expect(await ask('select 1 as one')).toEqual({ one: 1 });
  await holder.commit();
  expect(await stuck).toEqual({ hasLock: true });
});

test('a lost connection fails its reads, and the next read gets another', async () => {
  const { ask, countHeld } = await setUp();
  await expect(ask('select pg_terminate_backend(pg_backend_pid())')).rejects.toThrow('terminating');

  await expect.poll(() => ask('select 1 as one')).toEqual({ one: 1 });
  expect(countHeld()).toBe(0);
});
