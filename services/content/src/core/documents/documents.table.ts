import { canSee, type AttachedDocument } from '@cairn/contracts';
import type { StoredRow, Table } from '@cairn/runtime';
import { byVisibility } from '../kinds/visibility';
import type { TextState } from './document-texts';
import { guardHold } from './holds';

export type DocumentRow = Required<Omit<AttachedDocument, 'searchProblem'>> &
  StoredRow & {
    textState?: TextState | null;
    /** These three are set only in the library's own documents, which have no parent. */
    title: string | null;
    effectiveOn: string | null;
    lineage: string | null;
  };

export const documents: Table<DocumentRow> = {
  name: 'content.documents',
  kind: 'document',
  notFound: 'Document not found',
  ...byVisibility,
  // An editor's new file may be held while it is checked.
  isAllowed: (row, viewer) =>
    canSee(viewer, row.hold?.reason === 'checking' ? row.hold.visibility : row.visibility),
  personalFields: ['uploaderEmail'],
  guard({ after }) {
    // Keeps writes from accidentally bypassing a parent's guard.
    if (!after.lineage) throw new Error('Change an attached document through `guardedDocuments`');
    guardHold(after);
  },
};
