import { badInput, type Audience, type Frequency, type Topic } from '@cairn/contracts';
import type { Database, Query } from '@cairn/runtime';
import { getSettings } from '../../core';
import { selectOwnerIds, tiesOn } from '../lots/lots.table';
import { subscribers, type SubscriberRow } from './subscribers.table';

/** SQL for a row whose `neighbourhoods` take in any of those that are bound to it. */
export const CHOSE_ANY = `(neighbourhoods = '{}' or neighbourhoods && ? or not neighbourhoods <@ (select neighbourhoods from content.settings))`;

/**
 * Subscribers to any of these neighborhoods. Anyone whose chosen neighborhood was removed gets everything, so
 * that they miss no alert. With `includesLots`, so does anyone with a lot there, whatever they chose.
 */
export function livingIn(database: Database, neighbourhoods: string[], includesLots: boolean) {
  const query = database<SubscriberRow>(subscribers.name).whereNull('deletedAt');
  if (neighbourhoods.length === 0) return query;
  const tiedIds = tiesOn(database).whereIn('lot.neighbourhood', neighbourhoods).select('tie.subscriberId');
  const theirEmails = database(subscribers.name).whereIn('id', tiedIds).select('email');
  return query.where((any) => {
    void any.whereRaw(CHOSE_ANY, [neighbourhoods]);
    if (includesLots) void any.orWhereIn('id', tiedIds).orWhereIn('email', theirEmails);
  });
}

/** Keeps the residents who may be told of a record. A mailbox is an owner's if any of its people is one. */
export function whereInAudience<Rows extends Query>(
  database: Database,
  query: Rows,
  visibility: Audience = 'public',
) {
  if (visibility === 'public') return query;
  if (visibility === 'board') return query.whereRaw('false') as Rows;
  const owners = selectOwnerIds(database);
  const emails = database(subscribers.name).select('email').where({ status: 'shared' }).whereIn('id', owners);
  return query.whereRaw('(id in (?) or email in (?))', [owners, emails]) as Rows;
}

/** Asked as each mail goes, since a lot may have been sold, or the record hidden, meanwhile. */
export const isInAudience = async (database: Database, { id }: { id: string }, visibility: Audience) =>
  visibility === 'public' ||
  Boolean(await whereInAudience(database, database(subscribers.name).where({ id }), visibility).first('id'));

interface Interest {
  topic: Topic;
  neighbourhoods?: string[];
  /** Defaults to both frequencies. */
  frequency?: Frequency;
  visibility?: Audience;
}

export function mailable(
  database: Database,
  { topic, neighbourhoods = [], frequency, visibility }: Interest,
) {
  return whereInAudience(database, livingIn(database, neighbourhoods, topic === 'emergencies'), visibility)
    .where({ status: 'subscribed', ...(frequency && { frequency }) })
    .whereRaw('? = any(topics)', [topic]);
}

const UNMAILABLE = ['no-email', 'refused', 'paper-only'];

/** Those who need a letter or a call, with anyone who shares their email. */
export function unmailable(database: Database, neighbourhoods: string[] = []) {
  const emails = database(subscribers.name).select('email').whereIn('status', UNMAILABLE);
  return livingIn(database, neighbourhoods, true).whereRaw(
    `(status = any(?) or status = 'shared' and email in (?))`,
    [UNMAILABLE, emails],
  );
}

/** A misspelled name would silently exclude its residents. Names already on the record are allowed. */
export async function refuseUnknownNeighbourhoods(
  database: Database,
  names: string[] = [],
  kept: string[] = [],
) {
  if (names.length === 0) return;
  const { neighbourhoods } = await getSettings(database);
  const unknown = names.find((name) => !neighbourhoods.includes(name) && !kept.includes(name));
  if (unknown) throw badInput({ neighbourhoods: `“${unknown}” is not one of the neighborhoods in Settings` });
}
