import type { Api, FieldChange, SearchResult, SearchType, Viewer } from '@cairn/contracts';
import type { Caller, Database, Query, SignedInCaller, StoredRow, Table, Writer } from '@cairn/runtime';
import type { KindExport } from './export';
import type { Fields } from './fields';

export type AnyRow = StoredRow & Record<string, unknown>;

/** Where redaction finds text, in addition to the plain-text `fields`. */
interface KindText<Row> {
  /** Columns, and keys at any depth of a JSON column. Ids, dates and choices must not be among them. */
  keys?: string[];
  /** Other tables that copy its text under the same keys, each with SQL over `t` for the record's id. */
  copies?: Record<string, string>;
  /** Replaces the whole value of a column that is invalid if partly redacted, such as an email address. */
  whole?: Partial<Record<keyof Row, (row: Row) => string | null>>;
  /** For a kind whose plain text has marks of its own. If they split the words, it becomes Markdown. */
  toMarkdown?: (plain: string) => string;
  /** Other columns to update when a row is redacted. */
  alongside?: (row: Row) => Partial<Row>;
  /** Runs before a redaction, to take the kind's usual locks and drop data derived from its text. */
  prepare?: (writer: Writer) => Promise<unknown>;
}

/** How a match becomes a result. `title`, `date`, `visibility`, `factor`, `quote` and `hasPages` are SQL over `r` and its `parent`. */
export interface KindSearch {
  type: SearchType;
  /** The `kind` and `key` that its migration gave to `indexed`, if not the type and `id`. */
  index?: string;
  key?: string;
  /** The column that references `parent`, for a kind whose `visibleTo` is not 'parent'. */
  parent?: string;
  title: string;
  date: string;
  /** Where a result leads, if not to the kind's `address`. */
  address?: string;
  /** Marks a result that visitors cannot see. Without it, everyone finds only what they can. */
  visibility?: string;
  /** Multiplies the rank, for what depends on the clock or on other rows. 0 leaves the record out. */
  factor?: string;
  /** Multiplies the rank for questions that this kind is likely to answer, as an event does "When is…". */
  boost?: (question: string, date: string) => number;
  /** Where not null, the result quotes this in place of the text that matched. */
  quote?: string;
  /** Its text is short and holds numbers to call, so a result shows all of it. */
  hasPhones?: true;
  /** Whether the index's page numbers are real ones. */
  hasPages?: string;
  /** Loads extra fields for one page of results, so that the search query need not load them for every match. */
  listDetails?: (database: Database, viewer: Viewer, ids: string[]) => Promise<Partial<SearchResult>[]>;
}

/**
 * Describes a kind of record to history, the Trash, search, redaction, the sitemap and the export. Omitting a
 * property turns that feature off.
 */
export interface Kind<Row extends object = AnyRow> {
  table: Pick<Table<Row>, 'name'> & Partial<Table<Row>>;
  names: [one: string, many: string];
  /** Overrides `names` on the history page. */
  historyNames?: [one: string, many: string];
  title: (row: Row) => string;
  /** Where a record is shown, with column names as parameters: `/pages/:slug`. */
  address?: string;
  /** The store's visibility query, or 'parent' to inherit the parent's. Defaults to board-only. */
  visibleTo?: ((database: Database, viewer: Viewer) => Query) | 'parent';
  /** Parent tables, by foreign key column. A row is hidden and deleted with its parent. */
  parents?: Record<string, { name: string }>;
  /** For rows generated from another record, as dates are from a series. They share its `table.kind`. */
  partOf?: { column: string; table: { name: string }; isPart: (row: object) => boolean };
  fields?: Fields<Row>;
  /** The column or key that holds Markdown when the `format` beside it says so, or it is named so. Its photos follow `visibleTo`. */
  formatted?: string;
  text?: KindText<Row>;
  /** With `inParent`, a match in that index is a result for the parent, which opens at `anchor`. */
  search?: KindSearch | KindSearch[] | { inParent: string; anchor?: string };
  sitemap?: {
    /** The public pages that list it. */
    pages?: string[];
    /** Lists each visible record's `address` too, or those that this query keeps. */
    records?: true | ((visible: Query, database: Database) => Query);
  };
  export?: KindExport;
}

interface SaveContext<Row> {
  /** Saving through the site's own routes validates an earlier version like any other edit. */
  api: Api;
  database: Database;
  caller: SignedInCaller;
  current: Row;
}

export interface BinEntry {
  title: string;
  recordId: string;
  details: string[];
  /** The deleted rows, used to count their children. */
  rows: { table: { name: string }; ids: string[] };
  deletedAt: string;
  deletedBy: string | null;
  /** Why it cannot be restored yet. */
  obstacle: string | null;
}

/** How the Trash lists and restores one kind. */
export interface KindBin {
  /** Selects `id` and `deletedAt`. */
  list: (database: Database) => Query;
  describe: (database: Database, id: string) => Promise<BinEntry | undefined>;
  /** Returns false if it is no longer in the Trash. */
  restore: (database: Database, caller: Caller, id: string) => Promise<boolean>;
}

/** A kind whose values history keeps, and whose deleted rows wait in the Trash. */
export interface VersionedKind<Row extends StoredRow = AnyRow> extends Kind<Row> {
  table: Table<Row>;
  fields: Fields<Row>;
  /** Overrides `fields` for a row that is not a flat list of values. */
  listChanges?: (before: Row | null, after: Row) => FieldChange[];
  /** Explains an edit that changed no field which history keeps. */
  unchangedNote?: string;
  /** Other records whose history is shown with this one's. */
  listRelatedIds?: (database: Database, id: string) => Promise<string[]>;

  /** Brings back an earlier version. `body` has the fields that differ. */
  save?: (body: Partial<Row> & { updatedAt: string }, context: SaveContext<Row>) => Promise<unknown>;
  /** Throws if this version must not come back. */
  checkVersion?: (of: { current: Row; version: Row; entryId: number }, database: Database) => Promise<void>;
  /** Overrides which values `save` receives. The default is the fields that differ. */
  toSavedValues?: (current: Row, version: Row) => Partial<Row>;
  /** Shown before a version is brought back. */
  savingNote?: string;

  /** For a kind whose restore needs more than clearing `deletedAt`. */
  restore?: (writer: Writer, row: Row) => Promise<unknown>;
  /** For a kind that tracks its own deletions. */
  bin?: KindBin;
}

// These erase the row type, so that kinds fit in one list. Each only ever receives its own rows.
export const defineKind = <Row extends StoredRow>(kind: VersionedKind<Row>) => kind as unknown as Kind;

export const defineUnversionedKind = <Row extends object>(kind: Omit<Kind<Row>, 'fields'>) =>
  kind as unknown as Kind;

export const isVersioned = (kind: Kind): kind is VersionedKind => kind.fields !== undefined;

/** For `text.whole`: the column is emptied. */
export const blank = () => null;
