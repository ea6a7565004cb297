import { mkdir, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { BACKUPS_KEPT, dayOf, type Backup } from '@cairn/contracts';
import { backupName, listBackups } from '@cairn/documents/jobs';
import { openDatabase, reasonOf, unlessHeld, type Database, type Jobs, type Runtime } from '@cairn/runtime';
import { createOutboxStore } from '../outbox.store';
import { backUp, lossOf, UNFINISHED } from './back-up';

/** A night's backup falls due at 3 in the morning, Pacific time. */
const nightOf = (time: number) => dayOf(time - 3 * 3_600_000);

const isDue = (backups: Backup[]) =>
  !backups.some(({ createdAt }) => nightOf(Date.parse(createdAt)) === nightOf(Date.now()));

/** Counted, never aged, so that failing nights remove nothing. The newest complete one always stays. */
function surplusOf(backups: Backup[]) {
  const lastGood = backups.find(({ isComplete }) => isComplete);
  return backups.slice(BACKUPS_KEPT).filter((backup) => backup !== lastGood);
}

export function nightlyBackupJobs({ config, database, log }: Runtime, signal: AbortSignal): Jobs {
  const folder = config.backupDir;
  const remove = (name: string) => rm(join(folder, name), { recursive: true, force: true });

  async function backUpIfDue(patient: Database) {
    if (!isDue(await listBackups(folder))) return;
    // A site that has lost its data starts empty, and must not push out the backups that hold it.
    if (!(await patient('identity.users').first('id'))) return;
    await mkdir(folder, { recursive: true, mode: 0o700 });
    for (const name of await readdir(folder))
      if (/^cairn-[\dTZ-]+\.tar\.gz\./.test(name) && name.includes(UNFINISHED)) await remove(name);

    const now = new Date();
    const target = {
      path: join(folder, backupName(now)),
      pathIfIncomplete: join(folder, backupName(now, false)),
    };
    const manifest = await backUp(config, patient, target, { signal });
    // One that a wrong clock dated in the future must not push out the one just made.
    const past = (await listBackups(folder)).filter(({ createdAt }) => createdAt <= manifest.createdAt);
    for (const { name } of surplusOf(past)) await remove(name);
    const loss = lossOf(manifest);
    if (loss) throw new Error(loss);
    log.info({ path: target.path }, 'Made the nightly backup');
  }

  return {
    'backup.check': async ({ id }, caller) => {
      const patient = openDatabase(config.databaseUrl, log, { patient: true });
      try {
        await unlessHeld(patient, 'nightly backup', () => backUpIfDue(patient));
      } catch (error) {
        signal.throwIfAborted();
        // Not thrown, since copying everything again every few minutes is no cure. The next hour tries again.
        log.error({ ...caller, reason: reasonOf(error) }, 'The nightly backup failed');
        await createOutboxStore(database).noteFailure(id, reasonOf(error));
      } finally {
        await patient.destroy();
      }
    },
  };
}
