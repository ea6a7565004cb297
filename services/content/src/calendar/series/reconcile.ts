import { randomUUID } from 'node:crypto';
import { addDays, toLocalDate, getTimeZone } from '@cairn/contracts';
import { nextTimestamps } from '@cairn/runtime';
import { toFormatColumns, yieldToEventLoop } from '../../core';
import type { EventRow, Slot } from '../events/events.store';
import type { Successors } from './carry-over';
import { DETAILS, pickDifferences, isEmpty, RECURRENCE, TIMING, type Timing } from './plan';
import type { Expanded } from './slots';
import { wallToInstant } from './zones';

const SHOWN = [...DETAILS, 'format', ...TIMING] as const;
const KEPT = [
  ...SHOWN,
  ...RECURRENCE,
  'parentEventId',
  'seriesId',
  'noticeRuleId',
  'visibility',
  'slot',
  'deletedAt',
] as const;

/** The rows to save, with counts of what changes. */
export interface Reconciled {
  rows: EventRow[];
  /** Those that were not on the calendar before. */
  addedIds: string[];
  created: number;
  updated: number;
  removed: number;
  unchanged: number;
}

export function getEndTime({ eventDate, endDate, allDay }: Timing) {
  return (
    endDate ??
    (allDay ? wallToInstant(getTimeZone(), Date.parse(addDays(toLocalDate(eventDate), 1))) : eventDate)
  );
}

/** Works out how a series' rows must change to match its plan. A row keeps its id while it has a slot. */
export async function reconcile(
  { seriesId, ...shared }: Pick<EventRow, 'seriesId' | 'noticeRuleId' | 'visibility'>,
  { plan, occurrences }: Expanded,
  stored: EventRow[],
  successors: Successors = (slot) => slot,
): Promise<Reconciled> {
  const result: Reconciled = { rows: [], addedIds: [], created: 0, updated: 0, removed: 0, unchanged: 0 };
  const findSlot = (row: EventRow) => row.slot && successors(row.slot);
  const bySlot = new Map<Slot | null, EventRow>();
  // A deleted row is reused when its slot returns, unless a live row has that slot.
  for (const row of stored) if (!row.deletedAt || !bySlot.has(findSlot(row))) bySlot.set(findSlot(row), row);
  const unplaced = new Set(stored);

  let parentEventId: string | null = null;
  for (const occurrence of occurrences) {
    await yieldToEventLoop();
    const before = bySlot.get(occurrence.slot);
    const id: string = before?.id ?? randomUUID();
    const own = { id, agenda: before?.agenda ?? null, parentEventId, deletedAt: null };
    const text = toFormatColumns(occurrence.description, occurrence.format);
    const values = { ...occurrence, ...text, ...plan.recurrence, seriesId, ...shared, ...own };
    const isSame =
      before !== undefined && !before.deletedAt && isEmpty(pickDifferences(values, before, SHOWN));
    parentEventId ??= id;
    if (before) unplaced.delete(before);
    if (!before || before.deletedAt) result.addedIds.push(id);
    result[isSame ? 'unchanged' : before && !before.deletedAt ? 'updated' : 'created'] += 1;
    if (before && isEmpty(pickDifferences(values, before, KEPT))) continue;
    const sequence = before ? before.sequence + (isSame ? 0 : 1) : 0;
    result.rows.push({ ...values, ...nextTimestamps(before), endsAt: getEndTime(occurrence), sequence });
  }

  for (const row of unplaced) {
    const slot = bySlot.get(findSlot(row)) === row ? findSlot(row) : null;
    if (row.deletedAt && row.slot === slot && row.seriesId === seriesId) continue;
    if (!row.deletedAt) result.removed += 1;
    const stamps = nextTimestamps(row);
    result.rows.push({ ...row, ...stamps, seriesId, slot, deletedAt: row.deletedAt ?? stamps.updatedAt });
  }
  return result;
}
