import { VERIFY_EVERY_MS, type BackupOutcome } from '@cairn/contracts';
import { createOffsiteStore, listBackups, type OutcomeName, type Problem } from '@cairn/documents/jobs';
import { openDatabase, withLockIfFree, type Jobs, type Runtime, type Schema } from '@cairn/runtime';
import { createOffsiteCopies } from './offsite';
import { findNewest } from './retention';
import { testRestore } from './test-restore';

const RETRY_MS = 23 * 3_600_000;

/** Each check reads a whole archive, so a failed one waits for a newer archive, or a day. */
function isDue(last: BackupOutcome | null, newestAt: string) {
  if (!last) return true;
  const waited = Math.abs(Date.now() - Date.parse(last.triedAt));
  return last.problem ? newestAt > last.triedAt || waited >= RETRY_MS : waited >= VERIFY_EVERY_MS;
}

async function verifyBackups(runtime: Runtime, schemas: Schema[], signal: AbortSignal, isAsked: boolean) {
  const { config, database, log } = runtime;
  const store = createOffsiteStore(config, database);

  async function run(name: OutcomeName, newestAt: string, check: () => Promise<Problem | undefined>) {
    if (!isAsked && !isDue(await store.findOutcome(name), newestAt)) return;
    const problem = await check();
    signal.throwIfAborted();
    if (problem) log.error({ check: name, reason: problem.detail }, 'A check of the backups did not pass');
    else log.info({ check: name }, 'A check of the backups passed');
    await store.noteOutcome(name, problem);
  }

  // A folder that cannot be read is reported with the nightly backup.
  const backup = findNewest(await listBackups(config.backupDir).catch(() => []));
  if (backup) await run('restore', backup.createdAt, () => testRestore(runtime, backup, { schemas, signal }));

  const to = await store.findDestination();
  if (!to) return;
  // One that was found damaged keeps its hash, and stays the one to check until it is mended or a newer one is sent.
  const onceSent = store.copiesIn(to).whereLike('key', `${to.folder}/%`).whereNot({ sha256: '' });
  const copy = findNewest(await onceSent.orderBy('createdAt', 'desc'));
  if (copy)
    await run('checksum', copy.sentAt ?? copy.createdAt, () =>
      createOffsiteCopies(runtime, signal).check(to, copy, schemas),
    );
}

/** Offered each hour, and by the board, whose request names the account. */
export function weeklyBackupJobs(runtime: Runtime, schemas: Schema[], signal: AbortSignal): Jobs {
  const { config, log } = runtime;
  return {
    async 'backup.verify'({ recordId }) {
      const isAsked = recordId !== null;
      if (!isAsked && !config.isBackupNightly) return;
      const database = openDatabase(config.databaseUrl, log, { noTimeouts: true });
      await withLockIfFree(database, 'verifying backups', () =>
        verifyBackups({ ...runtime, database }, schemas, signal, isAsked),
      ).finally(() => database.destroy());
    },
  };
}
