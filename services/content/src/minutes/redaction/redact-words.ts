import { badInput, type NewRedaction, type RedactionPreview } from '@cairn/contracts';
import { restamped, write, type Database, type SignedInCaller, type StoredRow } from '@cairn/runtime';
import { meetingNotes, type MeetingRow } from '../../meetings/meetings.store';
import { addEntry, redactions } from '../minutes.store';
import { filesHolding, holdBackFiles } from './file-texts';
import { changesTo, holdersOf, type Values } from './holders';
import { patternOf } from './pattern';

const PASSAGES_SHOWN = 20;
const AROUND = 50;

/** A redaction cannot be undone, so the board first sees what it would take. */
export async function previewRedaction(database: Database, meeting: MeetingRow, words: string) {
  const pattern = patternOf(words);
  const files = await filesHolding(database, meeting.id, pattern);
  const preview: RedactionPreview = { total: 0, passages: [], versions: 0, files };

  function note(text: string) {
    for (const { 0: found, index } of pattern.placesIn(text)) {
      if (preview.total++ >= PASSAGES_SHOWN) continue;
      const end = index + found.length;
      const before = text.slice(Math.max(0, index - AROUND), index);
      preview.passages.push({ before, words: found, after: text.slice(end, end + AROUND) });
    }
    return text;
  }

  for (const holder of await holdersOf(database, meeting)) {
    for (const row of holder.rows) changesTo(row, holder, note);
    preview.versions += holder.versions.filter(({ before, after }) =>
      [before, after].some((values) => changesTo(values, holder, pattern.strike)),
    ).length;
  }
  return preview;
}

const asColumns = (values: Values) =>
  Object.fromEntries(
    Object.entries(values).map(([field, value]) => [
      field,
      typeof value === 'object' && value !== null ? JSON.stringify(value) : value,
    ]),
  );

/** Rows are rewritten in place: an ordinary change would keep the words in its "before". */
export function redactWords(
  database: Database,
  caller: SignedInCaller,
  id: string,
  { words, reason }: NewRedaction,
) {
  const pattern = patternOf(words);
  if (pattern.isIn(reason)) throw badInput({ reason: 'The reason is kept, so it must not repeat the words' });

  return write(database, caller, async (writer) => {
    const { transaction } = writer;
    const note = await writer.lock(meetingNotes, { id });
    let struck = await holdBackFiles(writer, id, pattern);

    for (const holder of await holdersOf(transaction, note)) {
      for (const row of holder.rows) {
        const changes = changesTo(row, holder, pattern.strike);
        if (!changes) continue;
        // A form that is still open on the old words is then refused as stale.
        const { updatedAt } = restamped(row as unknown as StoredRow);
        struck += await transaction(holder.table.name)
          .where({ id: row.id })
          .update({ ...asColumns(changes), updatedAt });
      }
      for (const { id: versionId, ...snapshots } of holder.versions) {
        for (const [side, values] of Object.entries(snapshots)) {
          const changes = changesTo(values, holder, pattern.strike);
          if (!changes) continue;
          struck += await transaction('runtime.history')
            .where({ id: versionId })
            .update(asColumns({ [side]: { ...values, ...changes } }));
        }
      }
    }
    if (struck === 0) throw badInput({ words: 'Those words are not in these minutes or their history' });

    await writer.announce('withdrawn');
    return addEntry(writer, caller, { table: redactions, note }, { action: 'words', reason });
  });
}
