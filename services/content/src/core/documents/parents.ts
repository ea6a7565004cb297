import type { DocumentParent } from '@cairn/contracts';
import type { Caller, Database, Query, StoredRow, Table, Writer } from '@cairn/runtime';
import { documents, type DocumentRow } from './documents.table';
import { guardHold } from './holds';

/** A kind of record that documents can be attached to. */
export interface ParentKind<Row extends StoredRow = StoredRow> {
  kind: DocumentParent['kind'];
  table: Table<Row>;
  /** The documents column that references the parent. */
  column: 'projectId' | 'meetingNoteId' | 'announcementId' | 'eventId';
  /** The parent's own visibility query, which its documents inherit. */
  visibleTo: (database: Database, caller: Caller) => Query;
  defaultCategory: string;
  /** Sees every change to one of its documents, and can refuse it. */
  guard?: Table<DocumentRow>['guard'];
  /** Runs in the same write, when a document is added or given another category. */
  onFiled?: (writer: Writer, table: Table<DocumentRow>, document: DocumentRow) => Promise<void>;
}

export interface DocumentHooks {
  documentParents: ParentKind[];
}

/** Erases the row type, so that parents fit in one list. Each only ever receives its own rows. */
export const defineParent = <Row extends StoredRow>(parent: ParentKind<Row>) =>
  parent as unknown as ParentKind;

/** The documents table with these parents' guards applied. */
export const guardedDocuments = (parents: ParentKind[]): Table<DocumentRow> => ({
  ...documents,
  async guard(change, transaction) {
    guardHold(change.after);
    await parents.find(({ column }) => change.after[column])?.guard?.(change, transaction);
  },
});

/** Locks the parent, and returns the documents table with that parent's guard and visibility. */
export async function lockParentDocuments(writer: Writer, parent: ParentKind, id: string) {
  const table = guardedDocuments([parent]);
  const isParentPublic = parent.table.isPublic(await writer.lock(parent.table, { id }));
  // Otherwise changes to a closed session's files would show in the site's "last updated".
  return isParentPublic ? table : { ...table, isPublic: () => false };
}
