import type { Database } from './database';

// Advisory locks reach every process on the database, and end with their transaction even after a kill -9.
const LOCKS = {
  migrations: 2_412_001,
  'stored files': 2_412_002,
  'nightly backup': 2_412_003,
  'verifying backups': 2_412_004,
  'off-site settings': 2_412_005,
  'importing minutes': 2_412_020,
  'reading imports': 2_412_021,
  'importing WordPress': 2_412_022,
  'saving WordPress': 2_412_023,
  requests: 2_412_030,
  attachments: 2_412_031,
  'text codes': 2_412_046,
};
type Lock = keyof typeof LOCKS;

/** Waits for the lock, and keeps it until the transaction ends. */
export async function holdLock(transaction: Database, lock: Lock) {
  await transaction.raw('select pg_advisory_xact_lock(?)', [LOCKS[lock]]);
}

function inIdleTransaction<Result>(database: Database, work: (transaction: Database) => Promise<Result>) {
  return database.transaction(async (transaction) => {
    await transaction.raw('set local idle_in_transaction_session_timeout = 0');
    return work(transaction);
  });
}

/** Runs `work` under a shared lock, which blocks exclusive holders. */
export function withSharedLock<Result>(database: Database, lock: Lock, work: () => Promise<Result>) {
  return inIdleTransaction(database, async (transaction) => {
    await transaction.raw('select pg_advisory_xact_lock_shared(?)', [LOCKS[lock]]);
    return work();
  });
}

/** Waits for the exclusive lock, then runs `work`. */
export function withLock<Result>(database: Database, lock: Lock, work: () => Promise<Result>) {
  return inIdleTransaction(database, (transaction) => holdLock(transaction, lock).then(work));
}

/** Runs `work` under the exclusive lock, or skips it if the lock is taken. */
export function withLockIfFree(database: Database, lock: Lock, work: () => Promise<void>) {
  return inIdleTransaction(database, async (transaction) => {
    const { rows } = await transaction.raw<{ rows: [{ isFree: boolean }] }>(
      'select pg_try_advisory_xact_lock(?) as "isFree"',
      [LOCKS[lock]],
    );
    if (rows[0].isFree) await work();
  });
}
