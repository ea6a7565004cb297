import { documentTextHandlers, documentTextJobs } from './documents/document-texts';
import { documentHandlers } from './documents/documents.routes';
import type { Domain } from './domain';
import { manifestHandlers } from './settings/manifest.routes';
import { settingsKind } from './settings/settings.kind';
import { settingsHandlers } from './settings/settings.routes';

export {
  PAGES,
  saveText,
  describeSearchProblem,
  TEXTS,
  textStateColumn,
  type TextState,
} from './documents/document-texts';
export { presentDocument } from './documents/documents.presenter';
export {
  createAttachmentStore,
  editDocument,
  explainDuplicate,
  loadAttachments,
  uploadedBy,
  visibleDocuments,
} from './documents/documents.store';
export { documents, type DocumentRow } from './documents/documents.table';
export { holdIfRedacted, REDACTED_WORDS, withHold } from './documents/holds';
export {
  defineParent,
  documentsUnder,
  guardedDocuments,
  type DocumentHooks,
  type ParentKind,
} from './documents/parents';
export type { CoreHooks, Domain } from './domain';
export { yieldToEventLoop } from './event-loop/yield-to-event-loop';
export {
  deleteOldImports,
  IMPORTS,
  listImports,
  recordImport,
  recordImportedRows,
} from './imports/imports.store';
export { readSentFile } from './imports/sent-file';
export { undoImport, type ImportedRow, type Kept, type Undoer, type Undoers } from './imports/undo';
export { defineExport } from './kinds/export';
export { describeChildren, findParent } from './kinds/family';
export {
  choiceField,
  dateField,
  dateTimeField,
  fixedField,
  flagField,
  listField,
  listFieldChanges,
  pickEarlierValues,
  pictureField,
  type Fields,
} from './kinds/fields';
export {
  fillAddress,
  findVersionedKind,
  getKindOfTable,
  getParentKind,
  listAddressColumns,
  listPictureColumns,
  selectUndeleted,
  selectVisible,
  sortChildrenFirst,
} from './kinds/kind-list';
export {
  blank,
  defineKind,
  defineUnversionedKind,
  isVersioned,
  type AnyRow,
  type Kind,
  type KindBin,
  type KindSearch,
  type SearchIndex,
  type VersionedKind,
} from './kinds/kind';
export { article, byline, entries, facts, h3, link, list, p, part } from './kinds/markup';
export { moveOnePlace } from './ordering/moved';
export { loadChecker, toDigest, type Digest } from './redaction/digests';
export { findMentions, strikeMentions, type Mention } from './redaction/mentions';
export { createPattern, type Pattern } from './redaction/pattern';
export { readStruckRows } from './redaction/struck-rows';
export { atNoon, INDEX, MATCHES, selectMatchingIds } from './search/matching';
export { parseQuestion, type Question } from './search/question';
export { getSettings, type SettingsRow } from './settings/settings.store';

export const coreDomain = {
  hooks: {},
  kinds: () => [settingsKind],
  handlers: (runtime, hooks) => ({
    ...documentHandlers(runtime, hooks),
    ...documentTextHandlers(runtime),
    ...manifestHandlers(runtime),
    ...settingsHandlers(runtime, hooks),
  }),
  jobs: (runtime, hooks) => [documentTextJobs(runtime, hooks)],
} satisfies Domain;
