import {
  LONG_LIST,
  type CalendarEvent,
  type EventFilter,
  type ListedSeries,
  type SeriesFilter,
  type Viewer,
} from '@cairn/contracts';
import {
  getPrepared,
  listPrepared,
  paginate,
  runPrepared,
  type Database,
  type StoredRow,
  type Table,
} from '@cairn/runtime';
import pLimit from 'p-limit';
import { byVisibility, whereVisible, type FormattedRow } from '../../core';

/** Identifies an occurrence by its original date in the series, even after it is moved. */
export type Slot = string;

export interface EventRow extends FormattedRow<CalendarEvent>, StoredRow {
  /** Null once a schedule change has dropped it. */
  slot: Slot | null;
  /** The exclusive end. Defaults to the start or, for an all-day event, the end of the day. */
  endsAt: string;
  /** The iCalendar SEQUENCE: incremented by each change that subscribed calendars should apply. */
  sequence: number;
}

/** The occurrences. They are generated from their series and changed only through it. */
export const events: Table<EventRow> = {
  name: 'content.events',
  kind: 'event',
  notFound: 'Event not found',
  ...byVisibility,
};

const BATCH = 250;
const oneAtATime = pLimit(1);

export const WHEN = {
  now: '"eventDate" <= :now and "endsAt" > :now',
  upcoming: '"eventDate" > :now',
  unfinished: '"endsAt" > :now',
};

// The same expression as the index. An event with no length still overlaps the range that holds its start.
// The subquery hides the dates from the planner, which would otherwise plan each read anew, at three times its cost.
const OVERLAPS = `tstzrange("eventDate", "endsAt", case when "endsAt" = "eventDate" then '[]' else '[)' end)
  && (select tstzrange(?, ?))`;

export const visibleEvents = (database: Database, viewer: Viewer) =>
  whereVisible(database(events.name).whereNull('deletedAt'), viewer);

export const SERIES = 'content.event_series';

/** A series, and the others that it was split from or into. */
export const listPartIds = (database: Database, seriesId: string) =>
  database(SERIES).whereRaw(
    `coalesce("rootId", id) = (select coalesce("rootId", id) from ${SERIES} where id = ?)`,
    [seriesId],
  );

export const findNextMeeting = (database: Database) =>
  visibleEvents(database, {})
    .whereRaw(WHEN.unfinished, { now: new Date() })
    .where({ status: 'confirmed' })
    .whereIn('eventType', ['board-meeting', 'project-meeting'])
    .orderBy(['eventDate', 'id'])
    .first<Pick<EventRow, 'title' | 'eventDate' | 'allDay' | 'location'> | undefined>(
      'title',
      'eventDate',
      'allDay',
      'location',
    );

export function createEventStore(database: Database, viewer: Viewer) {
  const visible = () => visibleEvents(database, viewer);

  function matching({ startDate, endDate, when, type, status, seriesId, wholeSeries }: EventFilter) {
    const query = visible().orderBy(['eventDate', 'id']);
    if (startDate ?? endDate) void query.whereRaw(OVERLAPS, [startDate ?? null, endDate ?? null]);
    if (when) void query.whereRaw(WHEN[when], { now: new Date() });
    if (type) void query.where({ eventType: type });
    if (status) void query.where({ status });
    if (seriesId && wholeSeries) void query.whereIn('seriesId', listPartIds(database, seriesId).select('id'));
    else if (seriesId) void query.where({ seriesId });
    return query;
  }

  return {
    get: (id: string) => getPrepared(database, events, visible().where({ id })),

    list: (filter: EventFilter) => paginate<EventRow>(matching(filter), filter),

    /** Returns only the total when there are more than `LONG_LIST` events. */
    async listUnlessLong(filter: EventFilter): Promise<{ items?: EventRow[]; total: number }> {
      const { limit = Infinity, offset = 0 } = filter;
      const query = matching(filter);
      if (limit <= LONG_LIST) return listPrepared<EventRow>(database, query, filter);
      const statement = database.raw(
        'select total, events.* from ? counted left join lateral ? events on true order by "eventDate", id',
        [
          query.clone().clear('order').count({ total: '*' }),
          query.whereRaw('total <= ?', [offset + LONG_LIST]).offset(offset),
        ],
      );
      const rows = await runPrepared<EventRow & { total: number }>(database, statement);
      const total = rows[0]?.total ?? 0;
      return total > offset + LONG_LIST ? { total } : { items: rows.filter(({ id }) => id), total };
    },

    /** Batches run one at a time across all readers, so they use a single database connection. */
    async *listInBatches({ limit, offset = 0, ...filter }: EventFilter) {
      // Sorted once. With a range, Postgres would sort all of it again for each batch.
      const page = matching(filter).offset(offset);
      const ids = await oneAtATime(async () => (limit ? page.limit(limit) : page).pluck<string[]>('id'));
      for (let from = 0; from < ids.length; from += BATCH) {
        const batch = matching({}).whereRaw('id = any(?)', [ids.slice(from, from + BATCH)]);
        const rows = await oneAtATime(async () => (await batch) as EventRow[]);
        if (rows.length > 0) yield rows;
      }
    },

    /** One row per series: its next uncancelled date, or else its last. Latest first; unfinished ones soonest first. */
    listSeries({ when, ...paging }: SeriesFilter) {
      const now = new Date();
      const standIns = database({ date: events.name })
        .join({ series: SERIES }, 'series.id', 'date.seriesId')
        .whereNull('date.deletedAt')
        .select(
          database.raw('count(*) as occurrences, count(distinct series.id) as schedules'),
          database.raw(
            `coalesce((array_agg(date.id order by status = 'cancelled', "eventDate") filter (where "endsAt" > ?))[1],
              (array_agg(date.id order by "eventDate" desc))[1]) as id`,
            [now],
          ),
        )
        .groupByRaw('coalesce("rootId", series.id)')
        .as('standIns');
      const query = visible()
        .join(standIns, 'standIns.id', 'events.id')
        .select('events.*', 'occurrences', 'schedules')
        .orderBy('eventDate', when === 'unfinished' ? 'asc' : 'desc')
        .orderBy('events.id');
      if (when) void query.where('endsAt', when === 'past' ? '<=' : '>', now);
      return paginate<EventRow & Pick<ListedSeries, 'occurrences' | 'schedules'>>(query, paging);
    },
  };
}
