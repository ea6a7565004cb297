import type { Frequency, Topic } from '@cairn/contracts';
import type { Database } from '@cairn/runtime';
import { subscribers, type SubscriberRow } from './subscribers.table';

/**
 * Subscribers to any of these neighborhoods. Anyone whose chosen neighborhood was removed gets everything, so
 * that they miss no alert.
 */
function livingIn(database: Database, neighbourhoods: string[]) {
  const query = database<SubscriberRow>(subscribers.name).whereNull('deletedAt');
  if (neighbourhoods.length === 0) return query;
  return query.whereRaw(
    `(neighbourhoods = '{}' or neighbourhoods && ? or not neighbourhoods <@ (select neighbourhoods from content.settings))`,
    [neighbourhoods],
  );
}

interface Interest {
  topic: Topic;
  neighbourhoods?: string[];
  /** Defaults to both frequencies. */
  frequency?: Frequency;
}

export function mailable(database: Database, { topic, neighbourhoods = [], frequency }: Interest) {
  return livingIn(database, neighbourhoods)
    .where({ status: 'subscribed', ...(frequency && { frequency }) })
    .whereRaw('? = any(topics)', [topic]);
}

const UNMAILABLE = ['no-email', 'refused', 'paper-only'];

/** Those who need a letter or a call, with anyone who shares their email. */
export function unmailable(database: Database, neighbourhoods: string[] = []) {
  const emails = database(subscribers.name).select('email').whereIn('status', UNMAILABLE);
  return livingIn(database, neighbourhoods).whereRaw(
    `(status = any(?) or status = 'shared' and email in (?))`,
    [UNMAILABLE, emails],
  );
}
