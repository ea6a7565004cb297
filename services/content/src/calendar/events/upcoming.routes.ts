import { toInstant, toLocalDate, type NextMeeting, type Viewer } from '@cairn/contracts';
import { runPrepared, type Database, type Handlers, type Runtime } from '@cairn/runtime';
import { visibleDocuments, asResident } from '../../core';
import { eventDocuments } from './events.documents';
import { presentEvent } from './events.presenter';
import { SERIES, visibleEvents, WHEN, type EventRow } from './events.store';

/** More would not fit in the home page's first response. */
const MAX_UNDER_WAY = 5;
const DEFAULT_LIMIT = 5;

type MeetingRow = EventRow & { isRescheduled: boolean; hasDocuments: boolean };

/** The first confirmed board meeting that is not over, and the first cancelled one. */
function listFirstMeetings(database: Database, viewer: Viewer, now: Date) {
  const today = toInstant(toLocalDate(now.getTime()));
  const firsts = visibleEvents(database, viewer)
    .distinctOn('status')
    .select('*')
    .where({ eventType: 'board-meeting' })
    .whereRaw('"endsAt" >= :today and ("endsAt" > :now or "endsAt" = "eventDate")', { now, today })
    .orderBy(['status', 'eventDate', 'id']);
  const documents = visibleDocuments(database, viewer, [eventDocuments]).whereRaw('"eventId" = meeting.id');
  const query = database
    .from(firsts.as('meeting'))
    .join({ series: SERIES }, 'series.id', 'meeting.seriesId')
    .select(
      'meeting.*',
      database.raw(`plan -> 'exceptions' -> slot -> 'timing' is not null as "isRescheduled"`),
      database.raw('exists ? as "hasDocuments"', [documents]),
    );
  return runPrepared<MeetingRow>(database, query);
}

function presentMeeting(row: MeetingRow, now: number): NextMeeting['meeting'] {
  const { id, title, eventDate, endDate, allDay, location, hasDocuments } = row;
  const day = toLocalDate(eventDate);
  const usualDay = row.isRescheduled ? row.slot?.slice(0, 10) : undefined;
  const isUnderWay = !allDay && Date.parse(eventDate) <= now && now < Date.parse(row.endsAt);
  return {
    id,
    title,
    eventDate,
    endDate,
    allDay,
    location,
    timing: isUnderWay ? 'now' : day <= toLocalDate(now) ? 'today' : 'later',
    movedFrom: usualDay && usualDay !== day ? usualDay : null,
    hasAgenda: row.agenda !== null,
    hasDocuments,
  };
}

/** What the home page shows of the calendar. Each answer takes one statement. */
export function upcomingHandlers({
  database,
}: Runtime): Handlers<'GET /api/upcoming-events' | 'GET /api/next-meeting'> {
  return {
    async 'GET /api/upcoming-events'({ caller, query: { limit = DEFAULT_LIMIT } }) {
      const now = new Date();
      const first = (when: string, count: number) =>
        visibleEvents(database, asResident(caller))
          .whereRaw(when, { now })
          .orderBy(['eventDate', 'id'])
          .limit(count);
      const rows = await runPrepared<EventRow>(
        database,
        database.raw('? union all ? order by "eventDate", id', [
          first(WHEN.now, MAX_UNDER_WAY),
          first(WHEN.upcoming, limit),
        ]),
      );
      return rows.map((row) => ({
        ...presentEvent(row),
        isUnderWay: Date.parse(row.eventDate) <= now.getTime(),
      }));
    },

    async 'GET /api/next-meeting'({ caller }) {
      const now = new Date();
      const rows = await listFirstMeetings(database, asResident(caller), now);
      const held = rows.find(({ status }) => status === 'confirmed');
      const off = rows.find((row) => row !== held && (!held || row.eventDate < held.eventDate));
      return {
        meeting: held ? presentMeeting(held, now.getTime()) : null,
        cancelled: off ? { id: off.id, eventDate: off.eventDate } : null,
      };
    },
  };
}
