import { DAY_MS, RSVP_DAYS_KEPT, type Paging, type Rsvp, type TallyFilter } from '@cairn/contracts';
import { firstOrThrow, paginate, type Database, type StoredRow, type Table } from '@cairn/runtime';
import { DELIVERIES } from '../../people';
import { events } from '../events/events.store';
import type { Arrangement } from './arrangement';
import type { TallyRow } from './places';

export interface RsvpRow extends Omit<Rsvp, 'isMailRefused'>, StoredRow {
  answeredFor: Arrangement;
  told: Arrangement;
  /** Null when no reminder is waiting. */
  remindAt: string | null;
  /** The UID in the guest's own calendar. It stays the same when the RSVP moves to another date. */
  firstEventId: string;
  /** Incremented each time the guest is told of a change. */
  sequence: number;
}

export type ListedRsvpRow = RsvpRow & { isMailRefused?: boolean };

export const rsvps: Table<RsvpRow> = {
  name: 'content.rsvps',
  kind: 'rsvp',
  notFound: 'RSVP not found',
  isPublic: () => false,
  holdsPersonalDetails: true,
};

export const allRsvps = (database: Database) => database<RsvpRow>(rsvps.name);

const ANSWERS = `from ${rsvps.name} where "eventId" = events.id`;
const IS_MAIL_REFUSED = `exists (select from ${DELIVERIES} where "recipientId" = rsvps.id and state = 'refused')`;

export function createRsvpStore(database: Database) {
  // A deleted date stays listed while it has RSVPs, so that the board can phone guests with no email.
  const tallies = () =>
    database(events.name)
      .select('events.*', database.raw(`(select coalesce(sum("partySize"), 0) ${ANSWERS}) as coming`))
      .whereRaw(`("deletedAt" is null or exists (select ${ANSWERS}))`);
  const getTally = (id: string) => firstOrThrow(events, tallies().where({ id })) as Promise<TallyRow>;

  return {
    getTally,

    /** Locks the date, serializing RSVPs with each other and with edits. */
    async lockTally(id: string) {
      // A separate statement, or the count would use a snapshot from before the lock.
      await database(events.name).select('id').where({ id }).forUpdate();
      return getTally(id);
    },

    /** Dates that have or accept RSVPs: upcoming ones soonest first, past ones latest first. */
    listTallies({ when, ...paging }: TallyFilter) {
      const now = new Date();
      const asking = () =>
        database(events.name)
          .select('id')
          .where({ rsvpRequired: true, deletedAt: null })
          .whereNot({ status: 'cancelled' });
      // Of upcoming dates with no RSVPs, only each series' next is listed, or an endless one would fill the list.
      const next = asking()
        .distinctOn('seriesId')
        .where('endsAt', '>', now)
        .orderBy(['seriesId', 'eventDate']);
      const recent = asking().whereBetween('endsAt', [new Date(Date.now() - RSVP_DAYS_KEPT * DAY_MS), now]);
      const query = tallies()
        .whereIn('id', allRsvps(database).select('eventId').union([next, recent], true))
        .orderBy('eventDate', when === 'past' ? 'desc' : 'asc')
        .orderBy('id');
      if (when) void query.where('endsAt', when === 'past' ? '<=' : '>', now);
      return paginate<TallyRow>(query, paging);
    },

    list: (eventId: string, paging: Paging = {}) =>
      paginate<ListedRsvpRow>(
        allRsvps(database)
          .select('*', database.raw(`${IS_MAIL_REFUSED} as "isMailRefused"`))
          .where({ eventId })
          .orderByRaw('lower(name), id'),
        paging,
      ),
  };
}
