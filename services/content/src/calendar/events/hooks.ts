import type { EventChanges, NewEvent } from '@cairn/contracts';
import type { Database, Writer } from '@cairn/runtime';
import type { DateChanges } from './date-changes';

/** A table that references a date in `eventId`. A row saved after an import blocks undoing that date. */
export interface DateDependent {
  table: { name: string };
  savedAt: 'createdAt' | 'updatedAt';
  /** Also blocks an undo that only changes the date's time or place. */
  needsSameTime?: true;
  reason: string;
}

export interface CalendarHooks {
  /** Called inside the transaction of every calendar change. */
  dateListeners: ((writer: Writer, changes: DateChanges) => Promise<void>)[];
  dateDependents: DateDependent[];
  /** Called under the calendar's lock before an event is saved. Each can refuse by throwing. */
  eventChecks: ((transaction: Database, fields: NewEvent | EventChanges) => Promise<void>)[];
}
