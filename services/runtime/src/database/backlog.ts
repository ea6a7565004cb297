import { LIST_MAIL, PHONE_JOBS, type Backlog, type FailedJobs } from '@cairn/contracts';
import type { Database } from './database';

const unfinished = (database: Database) => database('runtime.outbox').whereNull('finishedAt');
const givenUp = (database: Database) => unfinished(database).whereNotNull('gaveUpAt');

const WAITING = '"gaveUpAt" is null and "firstFailedAt" is null';

// Mailings go at their provider's pace, so they do not count toward `oldestSeconds`.
export function getBacklog(database: Database): Promise<Backlog> {
  return unfinished(database).first<Backlog>(
    database.raw(
      `
      count(*) filter (where ${WAITING}) as waiting,
      count(*) filter (where "gaveUpAt" is null and "firstFailedAt" is not null) as failing,
      count("gaveUpAt") filter (where "firstFailedAt" is not null) as "givenUp",
      count(*) filter (where "firstFailedAt" is null and "gaveUpAt" > now() - interval '7 days') as held,
      coalesce(extract(epoch from now() - min("createdAt") filter (where ${WAITING} and type <> all(?))), 0)::int as "oldestSeconds"`,
      [[...LIST_MAIL, ...PHONE_JOBS]],
    ),
  );
}

/** Jobs that were given up, grouped by type because one cause fails many. */
export function listFailedJobs(database: Database) {
  return givenUp(database)
    .groupBy('type')
    .orderBy(['since', 'type'])
    .select<FailedJobs[]>(
      'type',
      database.raw('count(*), min("createdAt") as since'),
      database.raw('(array_agg("lastError" order by "gaveUpAt" desc))[1] as reason'),
    );
}

/** Gives each job another day of retries. */
export function retryFailedJobs(database: Database, type: string) {
  return givenUp(database).where({ type }).update({ gaveUpAt: null, firstFailedAt: null, relayedAt: null });
}
