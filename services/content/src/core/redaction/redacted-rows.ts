// Finds what redactions struck in one database, and strikes the same in an earlier copy of it.
import { isDeepStrictEqual } from 'node:util';
import { REDACTED, type RecordKind } from '@cairn/contracts';
import type { Database } from '@cairn/runtime';
import { PAGES } from '../documents/document-texts';
import type { AnyRow, Kind } from '../kinds/kind';
import { findVersionedKind } from '../kinds/kind-list';

type Values = Record<string, unknown>;

interface RedactedRow {
  table: string;
  key: Values;
  row: Values;
  /** The row before the redaction, if history has it. */
  was?: Values;
}

const countMarks = (value: unknown) => JSON.stringify([value]).split(REDACTED).length - 1;

const listKeyColumns = (database: Database, table: string) =>
  database('pg_index')
    .joinRaw('join pg_attribute on attrelid = indrelid and attnum = any(indkey)')
    .whereRaw('indisprimary and indrelid = ?::regclass', [table])
    .pluck<string[]>('attname');

/** Not everything has history, so this also finds rows that contain the redaction marker. */
async function listMarkedRows(database: Database, kinds: Kind[]) {
  const tables = kinds.flatMap(({ table, text }) => [table.name, ...Object.keys(text?.copies ?? {})]);
  const found: RedactedRow[] = [];
  for (const table of new Set([...tables, PAGES])) {
    const columns = await listKeyColumns(database, table);
    const rows = database({ t: table }).whereRaw('strpos(t::text, ?) > 0', [REDACTED]);
    for (const row of await rows.select<Values[]>('*'))
      found.push({ table, key: Object.fromEntries(columns.map((name) => [name, row[name]])), row });
  }
  return found;
}

/** Only a redaction rewrites history, so where an entry differs, it shows exactly what was struck. */
async function copyHistory(transaction: Database, kinds: Kind[], isAhead: boolean): Promise<RedactedRow[]> {
  const { rows } = await transaction.raw<{ rows: { kind: RecordKind; was: Values; row: AnyRow }[] }>(
    `
    update runtime.history entry set before = later.before, after = later.after
    from later_history later join runtime.history earlier using (id, at, "recordId")
    where entry.id = later.id and later.after is not null
      and (later.before, later.after) is distinct from (earlier.before, earlier.after) and earlier.after is not null
      and (:isAhead or cardinality(string_to_array(later::text, :mark)) > cardinality(string_to_array(earlier::text, :mark)))
    returning entry.kind, earlier.after as was, later.after as row`,
    { isAhead, mark: REDACTED },
  );
  return rows.flatMap(({ kind, was, row }) => {
    const table = findVersionedKind(kinds, kind, row)?.table.name;
    return table ? { table, key: { id: row.id }, row, was } : [];
  });
}

async function copyRow(transaction: Database, { table, key, row, was }: RedactedRow) {
  const here = (await transaction(table).where(key).first<Values | undefined>()) ?? {};
  if (!was && String(here.updatedAt) > String(row.updatedAt)) return false;
  const isRedacted = (name: string) =>
    was
      ? isDeepStrictEqual(here[name], was[name]) && !isDeepStrictEqual(row[name], was[name])
      : countMarks(row[name]) > countMarks(here[name]);
  const toValue = (name: string) =>
    transaction.raw('(jsonb_populate_record(null::??, ?)).??', [
      table,
      JSON.stringify({ [name]: row[name] }),
      name,
    ]);
  const changes = Object.keys(here)
    .filter(isRedacted)
    .map((name) => [name, toValue(name)] as const);
  if (changes.length > 0) await transaction(table).where(key).update(Object.fromEntries(changes));
  return changes.length > 0;
}

/**
 * Reads the redactions in `later`, and returns a function that applies them to the other copy in the same
 * transaction and returns the changed rows. Unless `later` `isAhead`, the other copy has redactions of its own,
 * so only values with more markers are copied.
 */
export async function readRedactedRows(later: Database, kinds: Kind[]) {
  await later.raw('create temporary table later_history on commit drop as select * from runtime.history');
  const marked = await listMarkedRows(later, kinds);
  return async (transaction: Database, isAhead: boolean) => {
    const changed = [];
    for (const row of [...(await copyHistory(transaction, kinds, isAhead)), ...marked])
      if (await copyRow(transaction, row)) changed.push(row);
    return changed;
  };
}
