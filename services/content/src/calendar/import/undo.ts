import { groupBy, type Database } from '@cairn/runtime';
import type { ImportedRow, Kept, Undoer } from '../../core';
import { events, type EventRow } from '../events/events.store';
import type { CalendarHooks, DateDependent } from '../events/hooks';
import { toArrangement, mustNotify } from '../rsvps/arrangement';
import { allRsvps } from '../rsvps/rsvps.store';
import { activeDeletions } from '../series/deletions.store';
import { getFirstSlot } from '../series/plan';
import {
  changeCalendar,
  draftSeries,
  eventSeries,
  withNoDates,
  type Draft,
  type SeriesRow,
} from '../series/series.store';

async function draftReversal({ before, current }: ImportedRow<SeriesRow>, rows: EventRow[]) {
  if (!before) return draftSeries(withNoDates(current), { before: current, rows });
  // A single event is the same event on any date.
  const successors = before.plan.recurrence.isRecurring
    ? undefined
    : (slot: string) => (slot === getFirstSlot(current.plan) ? getFirstSlot(before.plan) : null);
  return draftSeries(before.plan, { before: current, rows, successors, origin: before });
}

/** Returns a function that gives the reason, if any, why a date cannot be reverted. */
async function findDependents(database: Database, { dateDependents }: CalendarHooks, importedAt: string) {
  const answers = groupBy(await allRsvps(database).select('eventId', 'told'), ({ eventId }) => eventId);
  // Older rows were moved to their dates by the import, and the undo moves them back.
  const dependents: (DateDependent & { ids: Set<string> })[] = [];
  for (const dependent of dateDependents) {
    const newer = database(dependent.table.name)
      .whereNull('deletedAt')
      .where(dependent.savedAt, '>', importedAt);
    dependents.push({ ...dependent, ids: new Set(await newer.pluck<string[]>('eventId')) });
  }
  const withAgenda = new Set(
    await database('runtime.history')
      .where({ kind: events.kind })
      .where('at', '>', importedAt)
      .pluck<string[]>('recordId'),
  );

  return (date: EventRow, stored?: EventRow) => {
    const { id } = date;
    const isRemoved = date.deletedAt !== null;
    if (answers.get(id)?.some(({ told }) => isRemoved || mustNotify(told, toArrangement(date))))
      return 'People have sent RSVPs. Edit or delete the event instead, so that they are told.';
    const attached = dependents.filter(({ ids }) => ids.has(id));
    const timed = attached.find(({ needsSameTime }) => needsSameTime);
    if (timed && (isRemoved || (stored && mustNotify(toArrangement(stored), toArrangement(date)))))
      return timed.reason;
    if (!isRemoved) return undefined;
    if (attached[0]) return attached[0].reason;
    return date.agenda && withAgenda.has(id)
      ? 'An agenda has been written for it since the import.'
      : undefined;
  };
}

export const calendarImportUndoer: Undoer<CalendarHooks> = {
  kind: 'events',
  async undo(writer, { importedAt, lockRows }, hooks) {
    const kept: Kept[] = [];
    await changeCalendar(writer, hooks, async (store, transaction) => {
      // Skips series that the import added and the board has since deleted.
      const binned = new Set(
        await activeDeletions(transaction).where({ scope: 'all' }).pluck<string[]>('seriesId'),
      );
      const imported = (await lockRows(eventSeries)).filter(
        ({ before, current }) => before ?? !binned.has(current.id),
      );
      const series = imported.map(({ current }) => current);
      const getDates = await store.loadDates(series);
      const live = await store.listBySourceUids(series.flatMap(({ sourceUid }) => sourceUid ?? []));
      const liveByUid = groupBy(live, ({ sourceUid }) => sourceUid);
      const findBlocker = await findDependents(transaction, hooks, importedAt);
      const drafts: Draft[] = [];

      // The parts of a split event are undone together, or its dates could be duplicated.
      for (const [key, parts] of groupBy(imported, ({ current }) => current.sourceUid ?? current.id)) {
        const ids = parts.map(({ current }) => current.id);
        const stored = new Map(parts.flatMap(({ current }) => getDates(current)).map((row) => [row.id, row]));
        const reversals = [];
        for (const part of parts) reversals.push(await draftReversal(part, getDates(part.current)));
        const isEdited =
          parts.some((part) => part.isEdited) || liveByUid.get(key)?.some(({ id }) => !ids.includes(id));
        const reason = isEdited
          ? 'It has been changed since the import, by hand or by a later import.'
          : reversals
              .flatMap(({ rows }) => rows.map((row) => findBlocker(row, stored.get(row.id))))
              .find((objection) => objection);
        if (reason) kept.push({ ids, title: parts[0]?.current.plan.details.title ?? '', reason });
        else drafts.push(...reversals);
      }
      return drafts;
    });
    return kept.sort((one, other) => one.title.localeCompare(other.title, 'en-US'));
  },
};
