import { ApiError, fullName, type UndoReport } from '@cairn/contracts';
import {
  inBatches,
  write,
  type Caller,
  type Database,
  type StoredRow,
  type Table,
  type Writer,
} from '@cairn/runtime';
import { removeRedirects } from '../redirects/imported-redirects';
import { FINGERPRINT, IMPORTED_RECORDS, IMPORTS, type ImportRow } from './imports.store';

export interface ImportedRow<Row> {
  /** The row before the import. Undefined if the import added it. */
  before?: Row;
  /** It may be in the Trash by now. */
  current: Row;
  /** Whether it has changed since the import. */
  isEdited: boolean;
}

interface ImportToUndo {
  id: string;
  importedAt: string;
  /** Locks and returns the rows that the import saved in a table, except those erased or undone since. */
  lockRows: <Row extends StoredRow>(table: Table<Row>) => Promise<ImportedRow<Row>[]>;
}

/** A record that the undo leaves unchanged, with the ids of its rows. */
export type Kept = UndoReport['kept'][number] & { ids: string[] };

/** Undoes one kind of import. It must send no mail, and must keep changes made since. */
export interface Undoer<Hooks = unknown> {
  kind: ImportRow['kind'];
  undo(writer: Writer, undoing: ImportToUndo, hooks: Hooks): Promise<Kept[]>;
}

export interface ImportHooks {
  importUndoers: Undoer[];
}

async function lockRows<Row extends StoredRow>(transaction: Database, importId: string, table: Table<Row>) {
  const records = () => transaction({ record: IMPORTED_RECORDS }).where({ importId, tableName: table.name });
  const found: ImportedRow<Row>[] = [];
  await inBatches(await records().orderBy('recordId').pluck<string[]>('recordId'), async (ids) => {
    const rows = await records()
      .join({ saved: table.name }, 'saved.id', 'record.recordId')
      .leftJoin({ entry: 'runtime.history' }, 'entry.id', 'record.historyId')
      .whereRaw('record."recordId" = any(?) and saved.id = any(?)', [ids, ids])
      .forUpdate('saved')
      .select<(Row & { importFound: Partial<Row> | null; isEdited: boolean })[]>(
        'saved.*',
        transaction.raw(
          'coalesce(entry.before || record.before, record.before, entry.before) as "importFound"',
        ),
        transaction.raw(`${FINGERPRINT} <> record.fingerprint as "isEdited"`),
      );
    for (const { importFound, isEdited, ...columns } of rows) {
      const current = columns as unknown as Row;
      // A column that is newer than the import keeps its value.
      found.push({ current, isEdited, before: importFound ? { ...current, ...importFound } : undefined });
    }
  });
  return found;
}

/** Only kept rows stay linked to the import, so a second undo retries just those. */
export function undoImport(
  database: Database,
  caller: Caller,
  id: string,
  hooks: ImportHooks,
): Promise<UndoReport> {
  return write(database, caller, async (writer) => {
    const { transaction } = writer;
    // A long list on a busy machine can exceed the usual idle timeout.
    await transaction.raw(`set local idle_in_transaction_session_timeout = '2min'`);
    const row = await transaction<ImportRow>(IMPORTS).where({ id }).forUpdate().first();
    if (!row) throw new ApiError(404, 'Import not found');

    // Just after a long import, Postgres would plan to read all of its records for each batch.
    if (row.added + row.changed > 500) await transaction.raw(`analyze (skip_locked) ${IMPORTED_RECORDS}`);
    const undoer = hooks.importUndoers.find(({ kind }) => kind === row.kind);
    if (!undoer) throw new Error(`No domain can undo an import of ${row.kind}`);
    const undoing: ImportToUndo = {
      id,
      importedAt: row.importedAt,
      lockRows: (table) => lockRows(transaction, id, table),
    };
    const kept = await undoer.undo(writer, undoing, hooks);
    const keptIds = new Set(kept.flatMap(({ ids }) => ids));
    await removeRedirects(transaction, id, [...keptIds]);
    const records = () => transaction(IMPORTED_RECORDS).where({ importId: id });
    await inBatches(
      (await records().pluck<string[]>('recordId')).filter((recordId) => !keptIds.has(recordId)),
      (ids) => records().whereRaw('"recordId" = any(?)', [ids]).delete(),
    );
    await transaction(IMPORTS)
      .where({ id, undoneAt: null })
      .update({ undoneAt: transaction.fn.now(), undoneBy: caller.actor ? fullName(caller.actor) : null });
    return { kept: kept.map(({ title, reason }) => ({ title, reason })) };
  });
}
