import { ApiError, badInput, toLocalDate, type AttachedDocument } from '@cairn/contracts';
import type { Database, StoredRow } from '@cairn/runtime';
import { hasLots } from '../../core';

interface Change<Row> {
  before?: Row;
  after: Row;
}

interface Note {
  state: string | null;
  approvedOn: string | null;
  meetingDate: string;
  visibility: string;
}

/** The columns that may still change after approval. */
const MUTABLE_COLUMNS = new Set(['updatedAt', 'eventId', 'visibility', 'hold']);

/** The tables of minutes, motions and documents call this as their guard, so no write gets past it. */
export function refuseApproved({ state }: Pick<Note, 'state'>) {
  if (state !== 'approved') return;
  throw new ApiError(409, 'Approved minutes cannot be changed or deleted. Add an amendment instead.');
}

/** Approved minutes may be shown to more people. Hiding them from residents counts as a change. */
function changesRecord<Row extends { visibility: string }>(before: Row, after: Row) {
  const isHidden = before.visibility !== 'board' && after.visibility === 'board';
  const fields = Object.keys(before).filter((field) => !MUTABLE_COLUMNS.has(field)) as (keyof Row)[];
  return isHidden || fields.some((field) => JSON.stringify(before[field]) !== JSON.stringify(after[field]));
}

/** With no lots there are no owners, so that would hide it from everyone. */
const isKeptForNobody = async (database: Database, { before, after }: Change<{ visibility: string }>) =>
  before?.visibility === 'public' && after.visibility === 'owners' && !(await hasLots(database));

export async function guardMinutes({ before, after }: Change<Note>, transaction: Database) {
  if (before && (changesRecord(before, after) || (await isKeptForNobody(transaction, { before, after }))))
    refuseApproved(before);
  const { state, approvedOn, meetingDate } = after;
  if (!approvedOn || before?.state === 'approved') return;
  if (state !== 'approved') throw badInput({ approvedOn: 'Only approved minutes have an approval date' });
  if (approvedOn > toLocalDate(Date.now()))
    throw badInput({ approvedOn: 'The approval date is in the future' });
  if (approvedOn < meetingDate) {
    throw badInput({ approvedOn: 'Minutes cannot be approved before their meeting' });
  }
}

/** Locks the note, so that it cannot be approved during this write. */
export async function refuseIfNoteApproved(transaction: Database, id: string) {
  const note = transaction('content.meeting_notes').where({ id }).forShare();
  refuseApproved(await note.first<Pick<Note, 'state'>>('state'));
}

type File = Pick<AttachedDocument, 'meetingNoteId' | 'category' | 'visibility'> & StoredRow;

/** Approved minutes may gain their first minutes file, such as the signed copy. A second would displace it. */
export async function guardMinutesFile({ before, after }: Change<File>, transaction: Database) {
  const { meetingNoteId, category } = after;
  if (!meetingNoteId || ![before?.category, category].includes('minutes')) return;
  const earlier = transaction('content.documents')
    .where({ meetingNoteId, category, deletedAt: null })
    // Files that arrive in one write, as in an import, count as one.
    .where('createdAt', '<>', after.createdAt);
  const isChanged: unknown = before
    ? changesRecord(before, after) || (await isKeptForNobody(transaction, { before, after }))
    : await earlier.first('id');
  if (isChanged) {
    await refuseIfNoteApproved(transaction, meetingNoteId);
  }
}
