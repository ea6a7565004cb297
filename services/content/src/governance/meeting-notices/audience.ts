import type { NoticeReach, NoticeRecipient, Audience } from '@cairn/contracts';
import { countRows, type Database } from '@cairn/runtime';
import { hasLots } from '../../core';
import { mailable, selectOwnerIds, ties, tiesOn, unmailable } from '../../people';
import { countLotReach, planLots } from './lot-plan';
import { PAPER_WAY } from './recipients';

type Resident = Omit<NoticeRecipient, 'outcome' | 'outcomeAt' | 'refusal'>;

const SUBSCRIBERS = 'content.subscribers';
const TURNED_OFF = `(status = 'unsubscribed' or status = 'subscribed' and 'meetings' <> all(topics))`;

const selectSubscribed = (database: Database) => mailable(database, { topic: 'meetings' }).select('id');

/** Those who get a label: whom email cannot reach and, where no lots are kept, who turned it off and has an address. */
export function selectForLabels(database: Database, isByLot: boolean) {
  const query = database(SUBSCRIBERS).select('id').whereIn('id', unmailable(database).select('id'));
  const turnedOff = database(SUBSCRIBERS).select('email').whereRaw(TURNED_OFF);
  if (!isByLot) return query.orWhereRaw('address is not null and email in (?)', [turnedOff]);
  // A seller stays on the list for the lot's history, and is owed no letter.
  const movedAway = database(ties.name)
    .select('subscriberId')
    .whereNotNull('subscriberId')
    .whereNull('deletedAt')
    .except(tiesOn(database).select('tie.subscriberId'));
  return query.whereNotIn('id', movedAway);
}

const selectNonOwners = (database: Database) =>
  database(SUBSCRIBERS).whereNotIn('id', selectOwnerIds(database).whereNotNull('tie.subscriberId'));

/** The residents who get a notice and own no lot. */
function listOtherResidents(database: Database, isByLot: boolean) {
  const way = database.raw(`case when id in (?) then 'email' else ${PAPER_WAY} end as way`, [
    selectSubscribed(database),
  ]);
  const query = selectNonOwners(database)
    .whereRaw('(id in (?) or id in (?))', [selectSubscribed(database), selectForLabels(database, isByLot)])
    .select<Resident[]>('id as subscriberId', 'name', 'email', 'address', 'phone', way);
  // The record will refer to them, so none may be deleted meanwhile.
  return database.isTransaction ? query.forKeyShare() : query;
}

/** Everyone who would get a notice given now. Each mailbox is in `recipientIds` once. */
export async function planAudience(database: Database, visibility: Audience) {
  const isByLot = await hasLots(database);
  const residents = visibility === 'public' ? await listOtherResidents(database, isByLot) : [];
  const lots = isByLot
    ? await planLots(database, await selectSubscribed(database).clearSelect().pluck('id'))
    : [];

  const declined = selectNonOwners(database)
    .whereRaw(TURNED_OFF)
    .whereNotIn('id', selectForLabels(database, isByLot));
  const reach: NoticeReach = {
    email: 0,
    post: 0,
    none: 0,
    declined: visibility === 'public' ? await countRows(declined) : 0,
  };
  for (const { way } of residents) reach[way] += 1;
  if (isByLot) reach.lots = countLotReach(lots);

  const recipientIds = new Set([
    ...lots.flatMap(({ recipientId }) => recipientId ?? []),
    ...residents.filter(({ way }) => way === 'email').map(({ subscriberId }) => subscriberId),
  ]);
  return { residents, lots, reach, recipientIds: [...recipientIds] };
}
