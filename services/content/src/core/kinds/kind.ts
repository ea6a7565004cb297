import { isDeepStrictEqual } from 'node:util';
import { formatDate, formatDateTime, type Api, type FieldChange } from '@cairn/contracts';
import type { Database, SignedInCaller, StoredRow, Table, Writer } from '@cairn/runtime';

interface Field<Value> {
  label: string;
  words: (value: Value) => string;
  /** Shown in history, and left alone when a version is brought back. */
  stays?: true;
}

/** A column that is not named here never leaves history. Plain text needs only its label. */
export type Fields<Row> = { [Name in keyof Row]?: string | Field<NonNullable<Row[Name]>> };

export interface Saving<Row> {
  /** The site's own routes, so that an earlier version meets every rule that an edit does. */
  api: Api;
  database: Database;
  caller: SignedInCaller;
  current: Row;
}

/** Where a kind holds people's words, beyond the `fields` that are plain text. */
interface Wording<Row> {
  /** Columns, and keys at any depth of a JSON column. Ids, dates and choices must not be among them. */
  keys?: string[];
  /** SQL for the id of the record that a row is part of, where that is not the row itself. */
  partOf?: string;
  /** Other tables that repeat its words under the same keys, each with SQL for the id of the record. */
  copies?: Record<string, string>;
  /** What takes the place of a column that is no use with a part cut out, such as an address. */
  whole?: Partial<Record<keyof Row, (row: Row) => string | null>>;
  /** What else changes in a row whose words do. */
  alongside?: (row: Row) => Partial<Row>;
  /** Takes the locks that its own writes take, and drops whatever was built from its words. */
  prepare?: (writer: Writer) => Promise<unknown>;
}

/** All that a redaction knows of anything that holds words. */
export interface TextKind<Row extends object = AnyRow> {
  table: Pick<Table<Row>, 'name'> & Partial<Table<Row>>;
  names: [one: string, many: string];
  titleOf: (row: Row) => string;
  fields?: Fields<Row>;
  text?: Wording<Row>;
}

/** All that history and the bin know of one kind of record. */
export interface Kind<Row extends StoredRow = AnyRow> extends TextKind<Row> {
  table: Table<Row>;
  fields: Fields<Row>;
  /** In place of `fields`, where a row is no flat list of them. */
  changesBetween?: (before: Row | null, after: Row) => FieldChange[];
  /** The columns that name what it goes to the bin with. */
  parents?: Record<string, { name: string }>;
  /** Left out, no earlier version can be brought back. `body` has the fields that differ. */
  save?: (body: Partial<Row> & { updatedAt: string }, saving: Saving<Row>) => Promise<unknown>;
  /** Throws if this version must not come back. */
  checkVersion?: (of: { current: Row; version: Row; entryId: number }, database: Database) => Promise<void>;
  /** In place of the fields that differ. */
  valuesOf?: (current: Row, version: Row) => Partial<Row>;
  /** What to know before bringing a version back. */
  savingNote?: string;
  /** Where leaving the bin takes more than that. */
  restore?: (writer: Writer, row: Row) => Promise<unknown>;
}

export type AnyRow = StoredRow & Record<string, unknown>;

/** Each kind is only ever handed its own rows. */
export const kindOf = <Row extends StoredRow>(kind: Kind<Row>) => kind as unknown as Kind;

export const textKind = <Row extends object>(kind: TextKind<Row>) => kind as unknown as TextKind;

/** For `whole`: the column is emptied. */
export const blank = () => null;

export const oneOfThese = (label: string, labels: Partial<Record<string, string>>) => ({
  label,
  words: (value: string) => labels[value] ?? value,
});
export const day = (label: string) => ({ label, words: formatDate });
export const moment = (label: string) => ({ label, words: formatDateTime });
export const yesOrNo = (label: string) => ({ label, words: (value: boolean) => (value ? 'Yes' : 'No') });
export const names = (label: string) => ({ label, words: (list: string[]) => list.join(', ') });
export const staying = <Value>(field: Field<Value>): Field<Value> => ({ ...field, stays: true });
/** A picture that has been replaced is not kept. */
export const picture = (label: string) => staying<string>({ label, words: () => 'A picture' });

/** A field that either version lacks, being older than its column, counts as unchanged. */
function differing<Row extends object>(fields: Fields<Row>, before: Row | null, after: Row) {
  return (Object.entries(fields) as [keyof Row, string | Field<unknown>][])
    .filter(([name]) => name in after && (!before || name in before))
    .filter(([name]) => !isDeepStrictEqual(before?.[name] ?? null, after[name]))
    .map(([name, field]): Field<unknown> & { name: keyof Row } => ({
      name,
      ...(typeof field === 'string' ? { label: field, words: String } : field),
    }));
}

export function changesIn<Row extends object>(fields: Fields<Row>, before: Row | null, after: Row) {
  return differing(fields, before, after)
    .map(({ name, label, words }): FieldChange => {
      const wordsFor = (row: Row | null) => (row?.[name] == null ? null : words(row[name]) || null);
      return { label, before: wordsFor(before), after: wordsFor(after) };
    })
    .filter((change) => change.before !== null || change.after !== null);
}

export const changesOf = ({ fields, changesBetween }: Kind, before: AnyRow | null, after: AnyRow) =>
  changesBetween?.(before, after) ?? changesIn(fields, before, after);

/** What it takes to make `current` read as `version` did. */
export function valuesToBringBack({ fields }: Kind, current: AnyRow, version: AnyRow): Partial<AnyRow> {
  const wanted = differing(fields, current, version).filter(({ stays }) => !stays);
  return Object.fromEntries(wanted.map(({ name }) => [name, version[name]]));
}
