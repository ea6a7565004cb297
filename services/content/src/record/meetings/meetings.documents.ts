import type { Table, Writer } from '@cairn/runtime';
import { defineParent, withHold, type DocumentRow } from '../../core';
import { guardMinutesFile } from './approval';
import { meetingNotes, visibleMeetings } from './meetings.store';

const isForResidents = ({ visibility, hold }: DocumentRow) => (hold?.visibility ?? visibility) !== 'board';

/** A new minutes file takes the place of the old, which stays attached for the board. */
async function retireEarlierMinutes(writer: Writer, table: Table<DocumentRow>, file: DocumentRow) {
  const { id, meetingNoteId, category } = file;
  if (!meetingNoteId || category !== 'minutes' || !isForResidents(file)) return;
  const others = await writer
    .transaction<DocumentRow>(table.name)
    .where({ meetingNoteId, category, deletedAt: null })
    .whereNot({ id });
  for (const old of others.filter(isForResidents)) {
    const held = withHold(old, old.hold?.reason === 'words' ? 'words' : 'replaced');
    await writer.update(table, { where: { id: old.id }, set: { ...held, category: 'document' } });
  }
}

export const meetingDocuments = defineParent({
  kind: 'meeting-notes',
  table: meetingNotes,
  column: 'meetingNoteId',
  visibleTo: visibleMeetings,
  defaultCategory: 'document',
  guard: guardMinutesFile,
  onFiled: retireEarlierMinutes,
});
