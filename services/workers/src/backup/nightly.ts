import { mkdir, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Backup } from '@cairn/contracts';
import { backupName, listBackups } from '@cairn/documents/jobs';
import {
  openDatabase,
  describeError,
  withLockIfFree,
  withLock,
  type Database,
  type Jobs,
  type Runtime,
} from '@cairn/runtime';
import { createOutboxStore } from '../queue/outbox.store';
import { backUp, describeLoss, UNFINISHED } from './back-up';
import { createOffsiteCopies } from './offsite';
import { listExpired, toBackupNight } from './retention';

const isDue = (backups: Backup[]) =>
  !backups.some(({ createdAt }) => toBackupNight(Date.parse(createdAt)) === toBackupNight(Date.now()));

/** Lets set-up, or the demo's fill, finish first. */
const FIRST_BACKUP_AFTER_MS = 60_000;

export function backupJobs(runtime: Runtime, signal: AbortSignal): Jobs {
  const { config, database, log } = runtime;
  const offsite = createOffsiteCopies(runtime, signal);
  const folder = config.backupDir;
  const remove = (name: string) => rm(join(folder, name), { recursive: true, force: true });

  async function makeBackup(backupDatabase: Database) {
    await mkdir(folder, { recursive: true, mode: 0o700 });
    for (const name of await readdir(folder))
      if (/^cairn-[\dTZ-]+\.tar\.gz\./.test(name) && name.includes(UNFINISHED)) await remove(name);

    const now = new Date();
    const target = {
      path: join(folder, backupName(now)),
      pathIfIncomplete: join(folder, backupName(now, false)),
    };
    const manifest = await backUp(config, backupDatabase, target, { signal });
    // One that a wrong clock dated in the future must not push out the one just made.
    const past = (await listBackups(folder)).filter(({ createdAt }) => createdAt <= manifest.createdAt);
    for (const { name } of listExpired(past)) await remove(name);
    const loss = describeLoss(manifest);
    if (loss) throw new Error(loss);
    log.info({ path: target.path }, 'Made a backup');
  }

  async function backUpIfDue(backupDatabase: Database) {
    // A site that has lost its data starts empty, and must not push out the backups that hold it.
    if (isDue(await listBackups(folder)) && (await backupDatabase('identity.users').first('id')))
      await makeBackup(backupDatabase);
  }

  /** Even after a failure: an incomplete backup, or last night's, is worth having off the site. */
  const thenSend = (making: Promise<void>) => making.finally(() => offsite.sendNewest());

  const outbox = createOutboxStore(database);

  const toJob =
    (work: (backupDatabase: Database) => Promise<void>): Jobs['backup.make'] =>
    async ({ id }, caller) => {
      const backupDatabase = openDatabase(config.databaseUrl, log, { noTimeouts: true });
      try {
        await work(backupDatabase);
      } catch (error) {
        signal.throwIfAborted();
        // Not rethrown: retrying a full copy every few minutes would not help. The hourly check retries.
        log.error({ ...caller, reason: describeError(error) }, 'A backup failed');
        await outbox.noteFailure(id, describeError(error));
      } finally {
        await backupDatabase.destroy();
      }
    };

  const nightly: Jobs = {
    'backup.check': toJob((backupDatabase) =>
      withLockIfFree(backupDatabase, 'nightly backup', () => thenSend(backUpIfDue(backupDatabase))),
    ),

    // The check at the start finds no account on a new site.
    'user.created': async ({ id }) => {
      const dueAt = new Date(Date.now() + FIRST_BACKUP_AFTER_MS).toISOString();
      await outbox.addTimerOnce(`first-backup@${id}`, 'backup.check', dueAt);
    },
  };

  return {
    ...(config.isBackupNightly && nightly),
    'backup.make': toJob((backupDatabase) =>
      withLock(backupDatabase, 'nightly backup', () => thenSend(makeBackup(backupDatabase))),
    ),
  };
}
