import type { Api, FieldChange, SearchResult, SearchType, Viewer } from '@cairn/contracts';
import type { Caller, Database, Query, SignedInCaller, StoredRow, Table, Writer } from '@cairn/runtime';
import type { KindExport } from './export';
import type { Fields } from './fields';

export type AnyRow = StoredRow & Record<string, unknown>;

/** Where a kind holds people's words, beyond the `fields` that are plain text. Redaction reads it. */
interface KindText<Row> {
  /** Columns, and keys at any depth of a JSON column. Ids, dates and choices must not be among them. */
  keys?: string[];
  /** Other tables that repeat its words under the same keys, each with SQL over `t` for the record's id. */
  copies?: Record<string, string>;
  /** Replaces a column that is no use with a part cut out, such as an address. */
  whole?: Partial<Record<keyof Row, (row: Row) => string | null>>;
  /** What else changes in a row whose words do. */
  alongside?: (row: Row) => Partial<Row>;
  /** Takes the locks that its own writes take, and drops whatever was built from its words. */
  prepare?: (writer: Writer) => Promise<unknown>;
}

/** One kind of row in the search index, which a migration fills with `searchable`. */
export interface SearchIndex {
  name: string;
  /** The column that holds the row's id in the index, if not `id`. */
  key?: string;
  /** SQL over `r`: whether the index's page numbers are real ones. */
  hasPages?: string;
}

/** How a match becomes a result. `title`, `date`, `isBoardOnly`, `group` and `preference` are SQL over `r` and its `parent`. */
export interface KindSearch {
  type: SearchType;
  /** Left out, there is one, named after the type. */
  indexes?: SearchIndex[];
  /** The column that names `parent`, for a kind that is not seen through its parent. */
  parent?: string;
  title: string;
  date: string;
  /** Marks a result that visitors cannot see. Without it, even the board finds only what they can. */
  isBoardOnly?: string;
  /** Rows that share this count once. The best match stands for them, and then the lowest `preference`. */
  group?: string;
  preference?: string;
  /** Adds to the results of one page, so that the search itself need not carry it for every match. */
  listDetails?: (database: Database, viewer: Viewer, ids: string[]) => Promise<Partial<SearchResult>[]>;
}

/**
 * A kind of record. History, the bin, search, redaction, the sitemap and the export know nothing else of
 * it. What is left out is not done.
 */
export interface Kind<Row extends object = AnyRow> {
  table: Pick<Table<Row>, 'name'> & Partial<Table<Row>>;
  names: [one: string, many: string];
  /** In place of `names`, on the history page. */
  historyNames?: [one: string, many: string];
  title: (row: Row) => string;
  /** Where a record is shown, with column names as parameters: `/pages/:slug`. */
  address?: string;
  /** The store's own query, or 'parent' for rows that are seen whenever their one parent is. Left out, only the board. */
  visibleTo?: ((database: Database, viewer: Viewer) => Query) | 'parent';
  /** The columns that name what it is hidden with, and goes to the bin with. */
  parents?: Record<string, { name: string }>;
  /** For rows that follow from another record, as dates do from a series. They share its `table.kind`. */
  partOf?: { column: string; table: { name: string }; isPart: (row: object) => boolean };
  fields?: Fields<Row>;
  text?: KindText<Row>;
  /** With `inParent`, a match in that index is a result for the parent. */
  search?: KindSearch | { inParent: string };
  sitemap?: {
    /** The public pages that list it. */
    pages?: string[];
    /** Lists each visible record's `address` too, or those that this query keeps. */
    records?: true | ((visible: Query, database: Database) => Query);
  };
  export?: KindExport;
}

interface SaveContext<Row> {
  /** The site's own routes, so that an earlier version meets every rule that an edit does. */
  api: Api;
  database: Database;
  caller: SignedInCaller;
  current: Row;
}

export interface BinEntry {
  title: string;
  recordId: string;
  details: string[];
  /** The rows that went to the bin, whose children wait with them. */
  rows: { table: { name: string }; ids: string[] };
  deletedAt: string;
  deletedBy: string | null;
  /** Why it cannot be restored yet. */
  obstacle: string | null;
}

/** How the bin lists and restores one kind. */
export interface KindBin {
  /** Selects `id` and `deletedAt`. */
  list: (database: Database) => Query;
  describe: (database: Database, id: string) => Promise<BinEntry | undefined>;
  /** Returns false if it is no longer in the bin. */
  restore: (database: Database, caller: Caller, id: string) => Promise<boolean>;
}

/** A kind whose values history keeps, and whose deleted rows wait in the bin. */
export interface VersionedKind<Row extends StoredRow = AnyRow> extends Kind<Row> {
  table: Table<Row>;
  fields: Fields<Row>;
  /** In place of `fields`, where a row is no flat list of them. */
  listChanges?: (before: Row | null, after: Row) => FieldChange[];
  /** Explains an edit that changed no field which history keeps. */
  unchangedNote?: string;
  /** Other records whose history is shown with this one's. */
  listRelatedIds?: (database: Database, id: string) => Promise<string[]>;

  /** Brings back an earlier version. `body` has the fields that differ. */
  save?: (body: Partial<Row> & { updatedAt: string }, context: SaveContext<Row>) => Promise<unknown>;
  /** Throws if this version must not come back. */
  checkVersion?: (of: { current: Row; version: Row; entryId: number }, database: Database) => Promise<void>;
  /** In place of the fields that differ. */
  toSavedValues?: (current: Row, version: Row) => Partial<Row>;
  /** What to know before bringing a version back. */
  savingNote?: string;

  /** Where leaving the bin takes more than clearing `deletedAt`. */
  restore?: (writer: Writer, row: Row) => Promise<unknown>;
  /** For a kind that keeps its own account of what was deleted. */
  bin?: KindBin;
}

// These drop the row's type, so that kinds fit in one list. Each is only ever handed its own rows.
export const defineKind = <Row extends StoredRow>(kind: VersionedKind<Row>) => kind as unknown as Kind;

export const defineUnversionedKind = <Row extends object>(kind: Omit<Kind<Row>, 'fields'>) =>
  kind as unknown as Kind;

export const isVersioned = (kind: Kind): kind is VersionedKind => kind.fields !== undefined;

/** For `text.whole`: the column is emptied. */
export const blank = () => null;
