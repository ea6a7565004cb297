import { isBounceCheckDue } from '@cairn/content/jobs';
import type { ScheduledEvent } from '@cairn/contracts';
import { withTimeZone, type Database, type Runtime } from '@cairn/runtime';
import { nextDigestAt } from './digest-time';
import { createOutboxStore } from './outbox.store';

const HOURLY: ScheduledEvent[] = [
  'backup.verify',
  'bin.empty',
  'calendar.fill',
  'files.sweep',
  'requests.check',
];

/** Lets the start finish first, with the first account or the demo's content. */
const BACKUP_AFTER_START_MS = 10_000;

const BOUNCE_CHECK_MS = 120_000;

/** Sets the timer of the next weekly email, in place of one that was set for that Friday in another zone. */
export async function scheduleDigest(database: Database, timeZone: string) {
  const dueAt = withTimeZone(timeZone, () => nextDigestAt(Date.now()));
  await createOutboxStore(database).addTimerOnce(`digest.mail@${dueAt}`, 'digest.mail', dueAt);
  await database('runtime.timers')
    .where({ type: 'digest.mail' })
    .whereNot({ dueAt })
    .whereRaw(`"dueAt" > ?::timestamptz - interval '3 days'`, [dueAt])
    .delete();
}

/** Schedules are outbox rows named after their hour, so they survive a wiped Redis and run once. */
export function createSchedules(
  site: Pick<Runtime, 'config' | 'database'>,
  findTimeZone: () => Promise<string>,
) {
  const { database } = site;
  const outbox = createOutboxStore(database);
  const startedAt = new Date();
  let lastHour = '';
  let lastBackupCheck = '';
  let lastBounceTurn = 0;

  async function addHourly(hour: string) {
    for (const type of HOURLY) await outbox.addOnce(`${type}@${hour}`, type);
    await scheduleDigest(database, await findTimeZone());
    await outbox.forgetFinished();
    lastHour = hour;
  }

  // Also runs at each start, so that a corrected setting takes effect at once. The job decides whether a backup is due.
  async function addBackupCheck(hour: string) {
    await outbox.addOnce(`backup.check@${lastBackupCheck ? hour : startedAt.toISOString()}`, 'backup.check');
    lastBackupCheck = hour;
  }

  async function addBounceCheck(turn: number) {
    // The relay waits for this, so a failure only skips the turn.
    if (await isBounceCheckDue(site).catch(() => false))
      await outbox.addOnce(`bounces.check@${turn}`, 'bounces.check');
    lastBounceTurn = turn;
  }

  return async function addDue() {
    const hour = new Date().toISOString().slice(0, 13);
    if (hour !== lastHour) await addHourly(hour);
    if (hour !== lastBackupCheck && Date.now() - startedAt.getTime() >= BACKUP_AFTER_START_MS)
      await addBackupCheck(hour);
    const turn = Math.floor(Date.now() / BOUNCE_CHECK_MS);
    if (turn !== lastBounceTurn) await addBounceCheck(turn);
  };
}
