import type { CalendarEvent, EventFilter, SeriesFilter } from '@cairn/contracts';
import { oneOf, pageOf, type Database, type StoredRow, type Table } from '@cairn/runtime';
import type { Slot } from './series/plan';

export interface EventRow extends CalendarEvent, StoredRow {
  /** Null once a change to its series has left it no place. */
  slot: Slot | null;
  /** The first moment after it. With no end given, that is its start or the end of its day. */
  endsAt: string;
  /** Rises with each change that a subscriber's calendar should take up. */
  sequence: number;
}

/** The occurrences. They follow from their series, and change only through it. */
export const events: Table<EventRow> = {
  name: 'content.events',
  kind: 'event',
  notFound: 'Event not found',
  isPublic: () => true,
};

const WHEN = {
  now: '"eventDate" <= :now and "endsAt" > :now',
  upcoming: '"eventDate" > :now',
  unfinished: '"endsAt" > :now',
};

// The same expression as the index. An event with no length still overlaps the range that holds its start.
const OVERLAPS = `tstzrange("eventDate", "endsAt", case when "endsAt" = "eventDate" then '[]' else '[)' end)
  && tstzrange(?, ?)`;

export const visibleEvents = (database: Database) => database(events.name).whereNull('deletedAt');

export function createEventStore(database: Database) {
  const visible = () => visibleEvents(database);

  return {
    get: (id: string) => oneOf(events, visible().where({ id })),

    list({ startDate, endDate, when, type, seriesId, ...paging }: EventFilter) {
      const query = visible().orderBy(['eventDate', 'id']);
      if (startDate ?? endDate) void query.whereRaw(OVERLAPS, [startDate ?? null, endDate ?? null]);
      if (when) void query.whereRaw(WHEN[when], { now: new Date() });
      if (type) void query.where({ eventType: type });
      if (seriesId) void query.where({ seriesId });
      return pageOf<EventRow>(query, paging);
    },

    nextMeeting: () =>
      visible()
        .whereRaw(WHEN.unfinished, { now: new Date() })
        .where({ status: 'confirmed' })
        .whereIn('eventType', ['board-meeting', 'project-meeting'])
        .orderBy(['eventDate', 'id'])
        .first<Pick<EventRow, 'title' | 'eventDate' | 'allDay' | 'location'> | undefined>(
          'title',
          'eventDate',
          'allDay',
          'location',
        ),

    /** Each series as its next occurrence or, when it is over, its last. Newest first. */
    listSeries({ when, ...paging }: SeriesFilter) {
      const now = new Date();
      const standIns = visible()
        .select(
          database.raw('count(*) as occurrences'),
          database.raw(
            `coalesce((array_agg(id order by "eventDate") filter (where "endsAt" > ?))[1],
              (array_agg(id order by "eventDate" desc))[1]) as id`,
            [now],
          ),
        )
        .groupBy('seriesId')
        .as('standIns');
      const query = visible()
        .join(standIns, 'standIns.id', 'events.id')
        .select('events.*', 'occurrences')
        .orderByRaw('"eventDate" desc, events.id');
      if (when) void query.where('endsAt', when === 'past' ? '<=' : '>', now);
      return pageOf<EventRow & { occurrences: number }>(query, paging);
    },
  };
}
