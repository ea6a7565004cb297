import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { runningPostgresUrl } from '@cairn/infra/local/postgres';
import { expect, test } from 'vitest';
import { signInDevice } from '../harness/accounts';
import { withConnection } from '../harness/backups';
import { createClient } from '../harness/client';
import { newMachine } from '../harness/command';
import { allJobsDone } from '../harness/jobs';
import { ownStores } from '../harness/stores';
import { listDifferences, readAll } from './answers';
import { intendedChanges } from './intended-changes';
import { addToDemo, installRelease, listReads } from './release';

const onceIdle = (databaseUrl, work = () => undefined) =>
  withConnection({ config: { databaseUrl } }, async (database) => {
    await allJobsDone({ database });
    return work(database);
  });

const succeeds = async (run) => expect(await run.ended).toMatchObject({ code: 0 });

test('today’s version opens the data folder and restores the backup that the last release wrote', async () => {
  const [first, second, released] = await Promise.all([newMachine(), newMachine(), installRelease()]);
  const common = { PUBLIC_URL: first.url, NIGHTLY_BACKUP: 'off', MAIL_RATE: '0' };
  const DATA_DIR = join(first.folder, 'data/demo');
  const archive = join(first.folder, 'released.tar.gz');

  const demo = first.cairn('demo', common, released);
  await demo.ready();
  const password = (await readFile(join(DATA_DIR, 'demo-password'), 'utf8')).trim();
  const marit = { email: 'marit@example.org', password };
  const board = await signInDevice(first, marit);
  await addToDemo(board);
  const reads = await onceIdle(await runningPostgresUrl(DATA_DIR), (database) => listReads(board, database));
  const [expected] = await Promise.all([
    readAll({ visitor: createClient(first.url), board }, reads),
    succeeds(first.cairn(`backup ${archive}`, { DATA_DIR }, released)),
  ]);
  await demo.stop();

  expect(Object.values(expected).filter(({ status }) => status === 200).length).toBeGreaterThan(500);
  for (const { reads: pattern, change } of intendedChanges)
    for (const [name, answer] of Object.entries(expected))
      if (answer.status === 200 && pattern.test(name)) change(answer, name);

  async function compare({ url }, databaseUrl, signedIn) {
    await onceIdle(databaseUrl);
    return listDifferences(expected, await readAll({ visitor: createClient(url), board: signedIn }, reads));
  }

  async function openFolder() {
    await first.cairn('start', { ...common, DATA_DIR }).ready();
    // The sign-in from before the upgrade still holds.
    return compare(first, await runningPostgresUrl(DATA_DIR), board);
  }

  async function restoreBackup() {
    const { databaseUrl, redisUrl } = (await ownStores()).config;
    const settings = { ...common, DATABASE_URL: databaseUrl, REDIS_URL: redisUrl };
    await succeeds(second.cairn(`restore ${archive}`, settings));
    await second.cairn('start', settings).ready();
    return compare(second, databaseUrl, await signInDevice(second, marit));
  }

  const [opened, restored] = await Promise.all([openFolder(), restoreBackup()]);
  expect({ opened, restored }).toEqual({ opened: [], restored: [] });
}, 600_000);
