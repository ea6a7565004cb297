import {
  toLocalDate,
  type MeetingFilter,
  type MeetingNote,
  type NoteToStart,
  type Viewer,
} from '@cairn/contracts';
import {
  firstOrThrow,
  paginate,
  write,
  type Caller,
  type Database,
  type StoredRow,
  type Table,
} from '@cairn/runtime';
import type { DateDependent } from '../../calendar';
import { deriveFormat, parseQuestion, byVisibility, whereVisible, type FormattedRow } from '../../core';
import { guardMinutes } from './approval';
import { withEventDefaults } from './from-event';
import { notesMatching } from './search';

/** Here `meetingDate` is a calendar date. */
export type MeetingRow = FormattedRow<Omit<MeetingNote, 'documentCount' | 'minutesPath'>> & StoredRow;

export const meetingNotes: Table<MeetingRow> = {
  name: 'content.meeting_notes',
  kind: 'meeting-note',
  notFound: 'Meeting notes not found',
  ...byVisibility,
  derive: deriveFormat('content'),
  guard: guardMinutes,
};

export const visibleMeetings = (database: Database, viewer: Viewer) =>
  whereVisible(database(meetingNotes.name).whereNull('deletedAt'), viewer);

export function createMeetingStore(database: Database) {
  const visibleTo = (caller: Caller) => visibleMeetings(database, caller);

  return {
    async list(caller: Caller, { search, year, eventId, startDate, endDate, ...paging }: MeetingFilter) {
      const query = visibleTo(caller).orderByRaw('"meetingDate" desc, id');
      if (search)
        void query.whereIn('id', notesMatching(database, caller, await parseQuestion(database, search)));
      if (year) void query.whereBetween('meetingDate', [`${year}-01-01`, `${year}-12-31`]);
      if (eventId) void query.where({ eventId });
      if (startDate) void query.where('meetingDate', '>=', startDate);
      if (endDate) void query.where('meetingDate', '<=', endDate);
      return paginate<MeetingRow>(query, paging);
    },

    async years(caller: Caller) {
      const year = database.raw('extract(year from "meetingDate")::int as year');
      const rows = await visibleTo(caller).distinct<{ year: number }[]>(year);
      const thisYear = Number(toLocalDate(Date.now()).slice(0, 4));
      return [...new Set([thisYear, ...rows.map((row) => row.year)])].sort((a, b) => b - a);
    },

    get: (caller: Caller, id: string) => firstOrThrow(meetingNotes, visibleTo(caller).where({ id })),

    create: (caller: Caller, given: NoteToStart) =>
      write(database, caller, async (writer) =>
        writer.create(meetingNotes, await withEventDefaults(writer.transaction, given)),
      ),

    remove: (caller: Caller, id: string) =>
      write(database, caller, (writer) => writer.remove(meetingNotes, { id })),
  };
}

export const meetingDateDependent: DateDependent = {
  table: meetingNotes,
  savedAt: 'updatedAt',
  reason: 'It has meeting notes.',
};
