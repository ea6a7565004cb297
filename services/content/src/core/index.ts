import { documentTextHandlers, documentTextJobs } from './documents/document-texts';
import { createDocumentKind } from './documents/documents.kind';
import { documentHandlers } from './documents/documents.routes';
import type { Domain } from './domain';
import { settingsKind } from './settings/settings.kind';
import { settingsHandlers } from './settings/settings.routes';

export { saveText, searchProblemOf, textStateColumn } from './documents/document-texts';
export {
  editDocument,
  explainDuplicate,
  loadAttachments,
  uploadedBy,
  visibleDocuments,
} from './documents/documents.store';
export { documents, type DocumentRow } from './documents/documents.table';
export { holdIfRedacted, withHold } from './documents/holds';
export {
  defineParent,
  documentsUnder,
  guardedDocuments,
  type DocumentHooks,
  type ParentKind,
} from './documents/parents';
export type { CoreHooks, Domain } from './domain';
export { yieldToEventLoop } from './event-loop/yield-to-event-loop';
export { IMPORTS, recordImport, recordImportedRows } from './imports/imports.store';
export { bytesOf } from './imports/sent-file';
export type { ImportedRow, Kept, Undoer } from './imports/undo';
export {
  blank,
  changesIn,
  day,
  kindOf,
  moment,
  names,
  oneOfThese,
  picture,
  staying,
  yesOrNo,
  type Fields,
} from './kinds/kind';
export { withOneMoved } from './ordering/moved';
export { loadChecker } from './redacted-words/digests';
export { patternOf } from './redacted-words/pattern';
export { matching } from './search/matching';
export { questionOf, type Question } from './search/question';
export { getSettings, type SettingsRow } from './settings/settings.store';

export const coreDomain = {
  hooks: {},
  kinds: (hooks) => [createDocumentKind(hooks), settingsKind],
  handlers: (runtime, hooks) => ({
    ...documentHandlers(runtime, hooks),
    ...documentTextHandlers(runtime),
    ...settingsHandlers(runtime, hooks),
  }),
  jobs: (runtime, hooks) => [documentTextJobs(runtime, hooks)],
} satisfies Domain;
