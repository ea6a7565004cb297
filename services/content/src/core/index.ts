import { documentTextHandlers, documentTextJobs } from './documents/document-texts';
import { documentHandlers } from './documents/documents.routes';
import type { Domain } from './domain';
import { importHandlers } from './imports/imports.routes';
import { redirectKind } from './redirects/redirects.kind';
import { redirectHandlers } from './redirects/redirects.routes';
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
export * from './documents/documents.store';
export * from './documents/documents.table';
export { holdIfRedacted, REDACTED_WORDS, withHold } from './documents/holds';
export * from './documents/parents';
export type { CoreHooks, Domain } from './domain';
export { createRowEdits } from './edits/row-edits';
export { yieldToEventLoop } from './event-loop/yield-to-event-loop';
export * from './formatted-text/formatted-text';
export { deleteOldImports, IMPORTS, recordImport, recordImportedRows } from './imports/imports.store';
export { readFileBody } from './imports/file-body';
export type { ImportedRow, Kept, Undoer } from './imports/undo';
export { defineExport } from './kinds/export';
export { describeChildren, findParent } from './kinds/relations';
export * from './kinds/fields';
export * from './kinds/kind-list';
export * from './kinds/kind';
export * from './kinds/markup';
export * from './kinds/visibility';
export { moveOnePlace } from './edits/move-one-place';
export { loadChecker, toDigest, type Digest } from './redaction/digests';
export { findMentions, redactMentions, type Mention } from './redaction/mentions';
export { createPattern, type Pattern } from './redaction/pattern';
export { readRedactedRows } from './redaction/redacted-rows';
export { addRedirects } from './redirects/imported-redirects';
export { fold, WORD } from './search/fold';
export { atNoon, INDEX, selectMatchingIds } from './search/matching';
export { ASKS_LAST, parseQuestion, type Question } from './search/question';
export { getSettings, hasLots, type SettingsRow } from './settings/settings.store';
export * from './settings/time-zone';
export { keepClockTime, rewriteRows, rewriteVersions, type ZoneChange } from './settings/zone-change';
export { findTables, type TableLayout } from './tables/find-tables';
export type { FileRow } from './tables/sheet';

export const coreDomain = {
  hooks: {},
  kinds: () => [settingsKind, redirectKind],
  handlers: (runtime, hooks, kinds) => ({
    ...documentHandlers(runtime, hooks),
    ...documentTextHandlers(runtime),
    ...importHandlers(runtime, hooks),
    ...manifestHandlers(runtime),
    ...redirectHandlers(runtime, kinds),
    ...settingsHandlers(runtime, hooks),
  }),
  jobs: (runtime, hooks) => [documentTextJobs(runtime, hooks)],
} satisfies Domain;
