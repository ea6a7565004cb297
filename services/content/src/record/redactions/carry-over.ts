import { formatDate, redactionActions, toLocalDate, type Redaction } from '@cairn/contracts';
import { upsertAll, type CarryOver, type Database } from '@cairn/runtime';
import {
  documents,
  readRedactedRows,
  REDACTED_WORDS,
  withHold,
  readTimeZone,
  type Digest,
  type DocumentRow,
  type Kind,
} from '../../core';
import { meetingNotes, type MeetingRow } from '../meetings/meetings.store';
import { redactions } from '../minutes/minutes.store';

type Entry = Redaction & { meetingNoteId: string };
type File = Pick<DocumentRow, 'id' | 'hold' | 'updatedAt'>;

/** Reapplies holds, and holds files that a redaction removed, since the backup lacks their clean copies. */
async function holdFiles(transaction: Database, latest: File[], entries: Entry[]) {
  const byId = new Map(latest.map((file) => [file.id, file]));
  const affectedNoteIds = entries
    .filter(({ action }) => action.startsWith('file-'))
    .map((entry) => entry.meetingNoteId);
  const lines = [];
  for (const file of await transaction<DocumentRow>(documents.name)) {
    const later = byId.get(file.id);
    if (later && later.updatedAt < file.updatedAt) continue;
    const wasTakenOut = !later && affectedNoteIds.includes(file.meetingNoteId ?? '');
    const reason = wasTakenOut ? 'words' : later?.hold?.reason;
    if (!reason || reason === 'replaced' || (reason === file.hold?.reason && !wasTakenOut)) continue;
    const { visibility, hold } = withHold(file, reason === 'words' ? reason : 'unchecked');
    await transaction(documents.name)
      .where('id', file.id)
      .update({ visibility, hold: JSON.stringify(hold) });
    if (wasTakenOut)
      lines.push(
        `  The file ${JSON.stringify(file.originalName)} is back, for the board only. Replace or remove it again.`,
      );
  }
  return lines;
}

/** After a restore, copies the results of later redactions. They cannot be rerun, since the words are gone. */
export const createRedactionCarryOver =
  (kinds: Kind[]): CarryOver =>
  async (replaced) => {
    const strike = await readRedactedRows(replaced, kinds);
    const logged = await replaced<Entry>(redactions.name).orderBy('createdAt');
    const digests = await replaced<Digest>(REDACTED_WORDS);
    const files = await replaced(documents.name).select<File[]>('id', 'hold', 'updatedAt');
    const hidden = await replaced(meetingNotes.name).where({ visibility: 'board' }).pluck<string[]>('id');

    return async (writer) => {
      const { transaction } = writer;
      const known = await transaction(redactions.name).pluck<string[]>('id');
      const since = logged.filter(({ id }) => !known.includes(id));
      const isAhead = known.every((id) => logged.some((entry) => entry.id === id));

      const struck = await strike(transaction, isAhead);
      if (struck.length > 0) for (const { text } of kinds) await text?.prepare?.(writer);
      for (const { table, row } of struck)
        if (table === documents.name) await writer.emit('file.forget-name', row.objectPath as string);
      const kept = await transaction(REDACTED_WORDS).pluck<string[]>('digest');
      for (const row of digests)
        if (!kept.includes(row.digest)) await transaction(REDACTED_WORDS).insert(row);

      const timeZone = await readTimeZone(transaction);
      const lines = since.length > 0 ? ['These redactions were made since, and still hold:'] : [];
      for (const entry of since) {
        const { meetingNoteId: id, action, createdAt } = entry;
        const findNote = () => transaction<MeetingRow>(meetingNotes.name).where({ id });
        const note = await findNote().first();
        if (note) await upsertAll(transaction, redactions.name, [entry]);
        if (action === 'withdrawn' && hidden.includes(id)) await findNote().update({ visibility: 'board' });
        const minutes = note ? JSON.stringify(note.title) : 'minutes that the backup lacks';
        lines.push(
          `  ${formatDate(toLocalDate(createdAt, timeZone))}, ${minutes}: ${redactionActions[action]}.`,
        );
      }
      return [...lines, ...(await holdFiles(transaction, files, since))];
    };
  };
