import type { CalendarHooks } from '../calendar';
import type { Domain } from '../core';
import type { PeopleHooks } from '../people';
import { createDocumentKind } from './library/documents.kind';
import { libraryHandlers } from './library/library.routes';
import { meetingPacketHandlers } from './meeting-packets/meeting-packets.routes';
import { meetingDocuments } from './meetings/meetings.documents';
import { meetingKind } from './meetings/meetings.kind';
import { meetingHandlers } from './meetings/meetings.routes';
import { meetingDateDependent } from './meetings/meetings.store';
import { minutesImportJobs } from './minutes-imports/minutes-imports.jobs';
import { minutesImportHandlers } from './minutes-imports/minutes-imports.routes';
import { reviewFileKind } from './minutes-imports/review.kind';
import { keysUnderReview } from './minutes-imports/review.table';
import { minutesImportUndoer } from './minutes-imports/undo';
import { amendmentKind, redactionKind } from './minutes/minutes.kind';
import { minutesHandlers } from './minutes/minutes.routes';
import { createPdfCache } from './minutes/pdf/pdf-cache';
import { motionKind } from './motions/motions.kind';
import { motionHandlers } from './motions/motions.routes';
import { redactionJobs } from './redactions/redaction.jobs';
import { redactionHandlers } from './redactions/redaction.routes';
import { wordpressUndoer } from './wordpress/undo';
import { wordpressHandlers } from './wordpress/wordpress.routes';

export type { Form, FormLine } from './minutes/pdf/form-pdf';
export type { Letter, LettersJob, LetterText } from './minutes/pdf/letters-pdf';
export { hasPacket } from './library/packet';
export { createPdfCache } from './minutes/pdf/pdf-cache';
export { addMotions } from './motions/motions.edits';
export { findPlaces } from './wordpress/items.store';
export { createBatchSaver } from './wordpress/save-batch';
export { createRedactionCarryOver } from './redactions/carry-over';

export * as minutesImport from './minutes-imports/for-commands';

export const recordDomain = {
  hooks: {
    dateDependents: [meetingDateDependent],
    documentParents: [meetingDocuments],
    importUndoers: [minutesImportUndoer, wordpressUndoer],
    pendingFiles: [keysUnderReview],
  },
  kinds: (hooks) => [
    reviewFileKind,
    meetingKind,
    motionKind,
    redactionKind,
    amendmentKind,
    createDocumentKind(hooks),
  ],
  handlers(runtime, hooks, kinds) {
    const pdfs = createPdfCache();
    return {
      ...libraryHandlers(runtime, hooks),
      ...meetingHandlers(runtime),
      ...meetingPacketHandlers(runtime, pdfs),
      ...minutesHandlers(runtime, pdfs),
      ...minutesImportHandlers(runtime),
      ...motionHandlers(runtime),
      ...redactionHandlers(runtime, kinds, pdfs),
      ...wordpressHandlers(runtime, hooks),
    };
  },
  jobs: (runtime, hooks) => [minutesImportJobs(runtime), redactionJobs(runtime, hooks)],
} satisfies Domain<PeopleHooks & CalendarHooks>;
