import { OUTGOING_MAIL, type DomainEvent, type DomainEventType } from '@cairn/contracts';
import type { Database } from './database';
import { MAIL_SENDER } from './mail-pause';
import type { Caller } from './table';

/** What a service does when an event happens. A handler may run twice, so it must be safe to repeat. */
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

/** A job that is running at this moment still runs to its end. */
export function cancelJobs(database: Database, recordId: string) {
  return unfinishedFor(database, [recordId]).update({ finishedAt: database.fn.now() });
}

/** Turns each timer whose time has come into an outbox row. */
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
