import { badInput, type MeetingNoteChanges } from '@cairn/contracts';
import { write, type Caller, type Database, type Writer } from '@cairn/runtime';
import { documents, lockParentDocuments, editDocument } from '../../core';
import { meetingDocuments } from './meetings.documents';
import { meetingNotes, type MeetingRow } from './meetings.store';
import { getEvent, inheritFromEvent } from './from-event';

/** Overrides any hold, since the board picked each file explicitly. */
async function publishFiles(writer: Writer, { id: meetingNoteId, visibility }: MeetingRow, ids: string[]) {
  const set = { visibility: visibility === 'owners' ? visibility : ('public' as const) };
  const table = await lockParentDocuments(writer, meetingDocuments, meetingNoteId);
  for (const id of ids) {
    const where = { id, meetingNoteId, deletedAt: null };
    if (!(await writer.transaction(documents.name).where(where).first('id')))
      throw badInput({ publicFiles: 'One of those files is no longer attached to these notes' });
    await editDocument(writer, table, { where, set, isReleased: true });
  }
}

export function editMeeting(
  database: Database,
  caller: Caller,
  id: string,
  { updatedAt, publicFiles = [], ...changes }: MeetingNoteChanges,
) {
  return write(database, caller, async (writer) => {
    const { transaction } = writer;
    const before = await writer.lock(meetingNotes, { id });
    // An event that has since been deleted must not keep its notes from being saved.
    const event =
      changes.eventId && changes.eventId !== before.eventId && (await getEvent(transaction, changes.eventId));
    const set = { ...(event && (await inheritFromEvent(transaction, before, event))), ...changes };
    const note = await writer.update(meetingNotes, { where: { id }, seenAt: updatedAt, set });
    await publishFiles(writer, note, publicFiles);
    return note;
  });
}
