import type { CalendarHooks } from '../calendar';
import type { Domain } from '../core';
import { libraryHandlers } from './library/library.routes';
import { meetingDocuments } from './meetings/meetings.documents';
import { meetingKind } from './meetings/meetings.kind';
import { meetingHandlers } from './meetings/meetings.routes';
import { meetingsOfDates } from './meetings/meetings.store';
import { minutesImportJobs } from './minutes-imports/minutes-imports.jobs';
import { minutesImportHandlers } from './minutes-imports/minutes-imports.routes';
import { keysUnderReview } from './minutes-imports/review.table';
import { amendmentKind, redactionKind } from './minutes/minutes.kind';
import { motionKind } from './motions/motions.kind';
import { motionHandlers } from './motions/motions.routes';

export * as minutesImport from './minutes-imports/for-commands';

export const recordDomain = {
  hooks: {
    dateDependents: [meetingsOfDates],
    documentParents: [meetingDocuments],
    pendingFiles: [keysUnderReview],
  },
  kinds: () => [meetingKind, amendmentKind, redactionKind, motionKind],
  handlers: (runtime, hooks) => ({
    ...libraryHandlers(runtime, hooks),
    ...meetingHandlers(runtime),
    ...minutesImportHandlers(runtime),
    ...motionHandlers(runtime),
  }),
  jobs: (runtime) => [minutesImportJobs(runtime)],
} satisfies Domain<CalendarHooks>;
