import { describeChoices, EVERYTHING, type ListReport } from '@cairn/contracts';
import { inBatches, write, type Caller, type Database, type Revision } from '@cairn/runtime';
import { getSettings, recordImport, recordImportedRows } from '../../core';
import { EXPORTED_FIELDS, formatField, LABEL_BY_FIELD } from '../subscribers/export';
import { subscribers, type SubscriberRow } from '../subscribers/subscribers.table';
import { joinDuplicates } from './duplicates';
import { matchPeople } from './match';
import { merge } from './merge';
import { listSelfManagedIds, matchNeighbourhoods } from './neighbourhoods';
import { createQuestions } from './questions';
import { readList } from './read-list';
import { draftWholeList, refuseSecondImport, saveWholeList } from './whole-list';

const USUAL_CHOICES: Record<string, string> = describeChoices(EVERYTHING);

/** Of someone new, the choices are given only where they are not the usual ones. */
function describeChange({ before, after }: Revision<SubscriberRow>, row: number | null) {
  const fields = EXPORTED_FIELDS.map((field) => ({
    label: LABEL_BY_FIELD[field],
    from: before ? formatField(before, field) : null,
    to: formatField(after, field),
  })).filter(({ label, from, to }) => from !== to && (before ?? to !== USUAL_CHOICES[label]));
  return { row, title: after.name ?? after.email ?? '', isNew: !before, fields };
}

async function listDeletedIds(database: Database, ids: string[]) {
  const deleted: string[] = [];
  await inBatches(ids, async (batch) => {
    const entries = database('runtime.history').where({ kind: subscribers.kind, action: 'deleted' });
    deleted.push(...(await entries.whereRaw('"recordId" = any(?)', [batch]).pluck<string[]>('recordId')));
  });
  return new Set(deleted);
}

export const byRow = <Line extends { row: number | null }>(lines: Line[]) =>
  lines.sort((one, other) => (one.row ?? Number.MAX_VALUE) - (other.row ?? Number.MAX_VALUE));

/** Imports all readable rows with no open question, in one transaction. A dry run changes nothing. */
export async function importList(
  database: Database,
  caller: Caller,
  bytes: Buffer,
  { dryRun = false, answers = '' },
): Promise<ListReport> {
  const ask = createQuestions(answers);
  const { neighbourhoods } = await getSettings(database);
  const file = await readList(bytes, neighbourhoods, (names) => ask.whichSheet(names, dryRun));
  matchNeighbourhoods(file.people, neighbourhoods, ask);
  const { people, skipped: duplicates } = await joinDuplicates(file.people);

  return write(database, caller, async (writer) => {
    const { transaction } = writer;
    // Comparing long lists on a busy machine can exceed the usual idle timeout.
    await transaction.raw(`set local idle_in_transaction_session_timeout = '2min'`);
    if (!dryRun) await refuseSecondImport(transaction);
    const { list, draft } = await draftWholeList(transaction);
    const matches = await matchPeople(people, list);
    const unmatchedIds = people.flatMap((person) => (matches.has(person) ? [] : (person.exported?.id ?? [])));
    const deletedIds = await listDeletedIds(transaction, unmatchedIds);
    const selfManagedIds = await listSelfManagedIds(transaction);
    const context = { draft, matches, deletedIds, selfManagedIds, neighbourhoods, ask };
    const { rows, skipped, notes } = await merge(people, context);

    const revisions = draft.listRevisions();
    const updated = revisions.filter(({ before }) => before).length;
    const added = revisions.length - updated;
    const report = {
      added,
      updated,
      unsubscribed: revisions.filter(
        ({ before, after }) => after.status === 'unsubscribed' && before?.status !== after.status,
      ).length,
      skipped: byRow([...file.skipped, ...duplicates, ...skipped]),
      notes: byRow(notes),
      changes: [],
      questions: [],
      importId: null,
    };
    if (dryRun) {
      const changes = revisions.map((one) => describeChange(one, rows.get(one.after.id) ?? null));
      return { ...report, changes: byRow(changes), questions: ask.list() };
    }

    await saveWholeList(writer, list, draft);
    if (revisions.length === 0) return report;
    const importId = await recordImport(writer, caller, { kind: 'residents', added, changed: updated });
    await recordImportedRows(writer, importId, subscribers, revisions);
    return { ...report, importId };
  });
}
