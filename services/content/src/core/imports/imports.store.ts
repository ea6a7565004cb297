import { ApiError, DAYS_TO_UNDO_IMPORT, fullName, type Paging, type RecentImport } from '@cairn/contracts';
import {
  inBatches,
  paginate,
  type Caller,
  type Database,
  type Revision,
  type StoredRow,
  type Table,
  type Writer,
} from '@cairn/runtime';

export const IMPORTS = 'content.imports';
export const IMPORTED_RECORDS = 'content.imported_records';

export type ImportRow = Omit<RecentImport, 'canUndo'>;

/**
 * A hash of the row aliased `saved`. It detects edits better than `updatedAt`, which also changes when a series
 * is extended or a later import is undone.
 */
export const FINGERPRINT = `md5(jsonb_strip_nulls(to_jsonb(saved) - '{createdAt,updatedAt,filledThrough}'::text[])::text)`;

type NewImport = Pick<ImportRow, 'kind' | 'added' | 'changed'> & {
  /** Continues this import, adding to its counts. */
  id?: string;
};

export async function recordImport({ transaction }: Writer, { actor }: Caller, { id, ...fields }: NewImport) {
  const imports = transaction(IMPORTS);
  const { kind, added, changed } = fields;
  const [row] = await (id
    ? imports
        .where({ id, kind, undoneAt: null })
        .increment({ added, changed })
        .returning<{ id: string }[]>('id')
    : imports
        .insert({ ...fields, importedBy: actor ? fullName(actor) : null })
        .returning<{ id: string }[]>('id'));
  if (!row) throw new ApiError(409, 'This import has been undone. Start it again to bring in the rest');
  return row.id;
}

/**
 * Call after saving the rows, in the same write. Earlier values are read from history, so redactions apply to
 * them. Only what history leaves out is copied, and such a table needs the `forget_imported_record` trigger.
 */
export function recordImportedRows<Row extends StoredRow>(
  { transaction }: Writer,
  importId: string,
  table: Table<Row>,
  revisions: Revision<NoInfer<Row>>[],
) {
  const { name, kind, holdsPersonalDetails = false, personalFields } = table;
  const rows = revisions.map(({ before, after: { id } }) => ({
    id,
    isInHistory: before !== undefined && !holdsPersonalDetails,
    before: holdsPersonalDetails
      ? before
      : before && personalFields && Object.fromEntries(personalFields.map((field) => [field, before[field]])),
  }));
  // With a plain max(id), Postgres may walk all of history backward for each row.
  return inBatches(rows, (batch) =>
    transaction.raw(
      `insert into ${IMPORTED_RECORDS} ("importId", "recordId", "tableName", fingerprint, "historyId", before)
        select :importId, id, :name, (select ${FINGERPRINT} from :name: saved where saved.id = given.id),
          case when "isInHistory" then
            (select max(id + 0) from runtime.history where kind = :kind and "recordId" = given.id)
          end,
          before
        from jsonb_to_recordset(:rows) as given(id text, "isInHistory" boolean, before jsonb)
        on conflict ("recordId", "importId") do update set fingerprint = excluded.fingerprint`,
      { importId, name, kind, rows: JSON.stringify(batch) },
    ),
  );
}

export function listImports(database: Database, paging: Paging) {
  const canUndo = database.raw(
    `exists (select from ${IMPORTED_RECORDS} where "importId" = imports.id) as "canUndo"`,
  );
  return paginate<RecentImport>(
    database(IMPORTS).select('*', canUndo).orderByRaw('"importedAt" desc, id'),
    paging,
  );
}

export const deleteOldImports = (database: Database) =>
  database(IMPORTS)
    .whereRaw(`"importedAt" < now() - make_interval(days => ?)`, [DAYS_TO_UNDO_IMPORT])
    .delete();
