import { OUTGOING_MAIL, type DomainEvent, type DomainEventType } from '@cairn/contracts';
import type { Database } from './database';
import { MAIL_SENDER } from './mail-pause';
import type { Caller } from './table';

/** Event handlers. One may run twice, so each must be idempotent. */
export type Jobs = Partial<Record<DomainEventType, (event: DomainEvent, caller: Caller) => Promise<void>>>;

export interface JobFailure {
  recordId: string;
  lastError: string;
  gaveUpAt: string | null;
}

const unfinishedFor = (database: Database, recordIds: string[]) =>
  database('runtime.outbox').whereNull('finishedAt').whereRaw('"recordId" = any(?)', [recordIds]);

/** The jobs for these records that are being retried, have been given up, or wait for sending to resume. */
export function failingJobs(database: Database, recordIds: string[]) {
  const lastError = database.raw(
    `coalesce((select reason from ${MAIL_SENDER} where type = any(?) and "gaveUpAt" is null), "lastError") as "lastError"`,
    [OUTGOING_MAIL],
  );
  return database
    .from(unfinishedFor(database, recordIds).select('recordId', 'gaveUpAt', lastError).as('jobs'))
    .whereNotNull('lastError')
    .select<JobFailure[]>();
}

/** Does not interrupt a job that is already running. */
export function cancelJobs(database: Database, recordId: string) {
  return unfinishedFor(database, [recordId]).update({ finishedAt: database.fn.now() });
}

/** Moves due timers into the outbox. */
export function releaseDueTimers(database: Database) {
  return database.raw(`
    with due as (delete from runtime.timers where "dueAt" <= now() returning id, type, "recordId", "requestId")
    insert into runtime.outbox (id, type, "recordId", "requestId") select * from due on conflict do nothing`);
}

/** Whether a job of this type is waiting or running. */
export async function isJobWaiting(database: Database, type: DomainEventType) {
  const unfinished = database('runtime.outbox').where({ type, finishedAt: null, gaveUpAt: null });
  return (await unfinished.first('id')) !== undefined;
}

/** When and why a job of one of these types last failed, in the week for which finished jobs are kept. */
export function findLastFailure(database: Database, types: DomainEventType[]) {
  return database('runtime.outbox')
    .whereIn('type', types)
    .whereNotNull('firstFailedAt')
    .orderBy('firstFailedAt', 'desc')
    .first<{ at: string; reason: string } | undefined>('firstFailedAt as at', 'lastError as reason');
}
