import {
  ApiError,
  badInput,
  toLocalDate,
  fullName,
  type Amendment,
  type NewAmendment,
  type Paging,
  type Redaction,
  type WithdrawnMinutes,
} from '@cairn/contracts';
import {
  paginate,
  write,
  type Caller,
  type Database,
  type SignedInCaller,
  type StoredRow,
  type Table,
  type Writer,
} from '@cairn/runtime';
import { whereVisible } from '../../core';
import { meetingNotes, visibleMeetings, type MeetingRow } from '../meetings/meetings.store';
import { visibleMotions } from '../motions/motions.store';

type Entry = StoredRow & { meetingNoteId: string; authorName: string };
export type AmendmentRow = Amendment & Entry;
/** `visibility` is who is told that minutes were withdrawn. */
export type RedactionRow = Redaction & Entry & Pick<MeetingRow, 'visibility'>;

function guardAppendOnly({ before }: { before?: unknown }) {
  if (before) throw new ApiError(409, 'Amendments and redactions are on record for good.');
}

export const amendments: Table<AmendmentRow> = {
  name: 'content.amendments',
  kind: 'amendment',
  notFound: 'Amendment not found',
  isPublic: () => true,
  guard: guardAppendOnly,
};

export const redactions: Table<RedactionRow> = {
  name: 'content.redactions',
  kind: 'redaction',
  notFound: 'Redaction not found',
  isPublic: () => true,
  guard: guardAppendOnly,
};

const visibleEntries = (table: string, database: Database, caller: Caller) =>
  database(table).whereIn('meetingNoteId', visibleMeetings(database, caller).select('id'));

/** Adds an entry, with its author's name, to minutes that the caller has locked. */
export function addEntry<Row extends Entry>(
  writer: Writer,
  { actor }: SignedInCaller,
  { table, note }: { table: Table<Row>; note: MeetingRow },
  fields: Partial<NoInfer<Row>>,
) {
  return writer.create<Row>(
    { ...table, isPublic: () => meetingNotes.isPublic(note) },
    { ...fields, meetingNoteId: note.id, authorName: fullName(actor) },
  );
}

export function createMinutesStore(database: Database) {
  return {
    listAmendments: (caller: Caller, meetingNoteId: string) =>
      visibleEntries(amendments.name, database, caller)
        .where({ meetingNoteId })
        .orderBy(['amendedOn', 'createdAt', 'id'])
        .select<AmendmentRow[]>(),

    listRedactions: (caller: Caller, meetingNoteId: string) =>
      visibleEntries(redactions.name, database, caller)
        .where({ meetingNoteId })
        .orderBy(['createdAt', 'id'])
        .select<RedactionRow[]>(),

    withdrawn(caller: Caller, paging: Paging) {
      const latest = whereVisible(database(redactions.name), caller)
        .where({ action: 'withdrawn' })
        .groupBy('meetingNoteId')
        .select('meetingNoteId')
        .max('createdAt as withdrawnAt');
      const query = database(meetingNotes.name)
        .join(latest.as('latest'), 'meetingNoteId', 'id')
        .where({ visibility: 'board' })
        .orderByRaw('"withdrawnAt" desc, id')
        .select('meetingType', 'meetingDate', 'withdrawnAt');
      return paginate<WithdrawnMinutes>(query, paging);
    },

    amend: (caller: SignedInCaller, id: string, { amendedOn, ...fields }: NewAmendment) =>
      write(database, caller, async (writer) => {
        const note = await writer.lock(meetingNotes, { id });
        if (note.state !== 'approved') {
          throw new ApiError(409, 'Only approved minutes are amended. These can still be edited.');
        }
        const today = toLocalDate(Date.now());
        if (amendedOn && amendedOn > today)
          throw badInput({ amendedOn: 'The amendment date is in the future' });
        if (amendedOn && amendedOn < (note.approvedOn ?? note.meetingDate)) {
          throw badInput({ amendedOn: 'Minutes cannot be amended before they were approved' });
        }
        const named = visibleMotions(writer.transaction, caller).where({ meetingNoteId: id });
        if (fields.motionId && !(await named.where({ id: fields.motionId }).first('id'))) {
          throw badInput({ motionId: 'That motion is not in these minutes' });
        }
        const dated = { ...fields, amendedOn: amendedOn ?? today };
        return addEntry(writer, caller, { table: amendments, note }, dated);
      }),

    /** The one way to hide approved minutes. It is logged, and residents are told that it happened. */
    withdraw: (caller: SignedInCaller, id: string, reason: string) =>
      write(database, caller, async (writer) => {
        const note = await writer.lock(meetingNotes, { id });
        if (note.state !== 'approved' || note.visibility === 'board') {
          throw new ApiError(409, 'Only approved minutes that residents can see can be withdrawn.');
        }
        await writer.update(
          { ...meetingNotes, guard: undefined },
          { where: { id }, set: { visibility: 'board' } },
        );
        return addEntry(
          writer,
          caller,
          { table: redactions, note },
          { action: 'withdrawn', reason, visibility: note.visibility },
        );
      }),
  };
}
