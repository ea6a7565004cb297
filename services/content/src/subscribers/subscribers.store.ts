import {
  ApiError,
  subscriberStatuses,
  type NewSubscriber,
  type Paging,
  type SubscriberChanges,
  type SubscriberFilter,
  type SubscriberStatus,
} from '@cairn/contracts';
import { isDuplicate, oneOf, pageOf, write, type Caller, type Database, type Query } from '@cairn/runtime';
import { unmailable } from './audience';
import { requireWayToReach, statusAfter } from './standing';
import { subscribers, type SubscriberRow } from './subscribers.table';
import { forgetLinks } from './subscription-links';
import { closeRequests } from './subscription-requests';

const TAKEN = 'Someone on the list already has this email';
const MOST_WORDS = 8;

/** Without capitals, accents and the marks that people put in names and phone numbers. */
const folded = (sql: string) =>
  `regexp_replace(normalize(lower(${sql}), nfkd), '[\u0300-\u036f''’(),.-]', '', 'g')`;
const SEARCHED = folded(
  `concat_ws(' ', name, email, address, phone, replace(phone, ' ', ''), array_to_string(neighbourhoods, ' '))`,
);

const byName = (query: Query, paging: Paging) =>
  pageOf<SubscriberRow>(query.orderByRaw('lower(coalesce(name, email)), id'), paging);

function refuseTakenEmail(error: unknown): never {
  throw isDuplicate(error) ? new ApiError(409, TAKEN, { email: TAKEN }) : error;
}

export function createSubscriberStore(database: Database) {
  const all = () => database<SubscriberRow>(subscribers.name);

  return {
    list({ search, status, ...paging }: SubscriberFilter) {
      const query = all().where({ ...(status && { status }) });
      for (const word of search?.split(/\s+/, MOST_WORDS) ?? [])
        void query.whereRaw(`strpos(${SEARCHED}, ${folded('?')}) > 0`, [word]);
      return byName(query, paging);
    },

    unmailable: (neighbourhoods: string[], paging: Paging) =>
      byName(unmailable(database, neighbourhoods), paging),

    async counts() {
      const rows = await all()
        .groupBy('status')
        .count()
        .select<{ status: string; count: number }[]>('status');
      const countOf = (wanted: string) => rows.find(({ status }) => status === wanted)?.count ?? 0;
      const counts = Object.keys(subscriberStatuses).map((status) => [status, countOf(status)]);
      return Object.fromEntries(counts) as Record<SubscriberStatus, number>;
    },

    get: (id: string) => oneOf(subscribers, all().where({ id })),

    /** The board answers for their having agreed, so nothing is sent to confirm it. */
    create(caller: Caller, fields: NewSubscriber) {
      requireWayToReach(fields);
      return write(database, caller, (writer) =>
        writer.create(subscribers, { ...fields, status: fields.email ? 'subscribed' : 'no-email' }),
      ).catch(refuseTakenEmail);
    },

    update: (caller: Caller, id: string, { updatedAt, status, ...changes }: SubscriberChanges) =>
      write(database, caller, async (writer) => {
        const before = await writer.lock(subscribers, { id });
        const row = await writer.update(subscribers, {
          where: { id },
          seenAt: updatedAt,
          set: changes,
          settle(after) {
            requireWayToReach(after);
            return { status: statusAfter(before, after.email, status) };
          },
        });
        // Whoever reads the old address has no more say.
        if (row.email !== before.email) await forgetLinks(writer.transaction, id);
        if (row.email !== before.email || row.status !== before.status)
          await closeRequests(writer.transaction, id);
        return row;
      }).catch(refuseTakenEmail),

    /** A resident's details do not wait in the bin. History says only who deleted them, and when. */
    erase: (caller: Caller, id: string) =>
      write(database, caller, (writer) => writer.erase(subscribers, { id })),
  };
}
