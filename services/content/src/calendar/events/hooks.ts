import type { EventChanges, NewEvent } from '@cairn/contracts';
import type { Database, Writer } from '@cairn/runtime';
import type { DateChanges } from './date-changes';

/** A table whose rows name a date in `eventId`. One saved since an import keeps its date from being undone. */
export interface DateDependent {
  table: { name: string };
  savedAt: 'createdAt' | 'updatedAt';
  /** Whether it also objects to a new time or place, and not only to losing the date. */
  needsSameTime?: true;
  reason: string;
}

export interface CalendarHooks {
  /** Called in the transaction of every change to the calendar, whatever asked for it. */
  dateListeners: ((writer: Writer, changes: DateChanges) => Promise<void>)[];
  dateDependents: DateDependent[];
  /** Called under the calendar's lock before an event is saved. Each can refuse by throwing. */
  eventChecks: ((transaction: Database, fields: NewEvent | EventChanges) => Promise<void>)[];
}
