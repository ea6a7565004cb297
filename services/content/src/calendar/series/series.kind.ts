import { ApiError, daysBetween } from '@cairn/contracts';
import { refuseStale, type Caller, type Database } from '@cairn/runtime';
import { defineKind, listFieldChanges, visibilityField, type Fields } from '../../core';
import { TEXT_KEYS } from '../events/events.kind';
import { events, listPartIds } from '../events/events.store';
import type { CalendarHooks } from '../events/hooks';
import { carryOver } from './carry-over';
import { getFirstSlot, mergeDetails, withoutDeletion, type Plan } from './plan';
import { createSeriesBin } from './series.bin';
import { draftSeries, eventSeries, writeCalendar, type SeriesRow } from './series.store';
import { listPlanChanges } from './wording';

/** Dates keep their ids, and so their links, documents and RSVPs, just as when a series is edited. */
function bringBackPlan(
  database: Database,
  caller: Caller,
  hooks: CalendarHooks,
  id: string,
  plan: Plan,
  seenAt: string,
) {
  return writeCalendar(database, caller, hooks, async (store) => {
    const [before] = await store.listByIds([id]);
    if (!before) throw new ApiError(404, eventSeries.notFound);
    refuseStale(before, seenAt);
    const first = getFirstSlot(before.plan);
    const { successors } = await carryOver(before.plan, plan, first, daysBetween(first, getFirstSlot(plan)));
    const rows = await store.listDates(before);
    return [await draftSeries(plan, { before, rows, successors })];
  });
}

/** Does not delete a date that has been restored since, as that would bypass the Trash. */
function planToBringBack(current: Plan, earlier: Plan) {
  const restored = Object.keys(earlier.exceptions).filter(
    (slot) => earlier.exceptions[slot]?.isDeleted && !current.exceptions[slot]?.isDeleted,
  );
  const isSameSchedule = getFirstSlot(current) === getFirstSlot(earlier);
  const plan = { ...earlier, details: mergeDetails(current.details, earlier.details) };
  return isSameSchedule ? restored.reduce(withoutDeletion, plan) : plan;
}

/** Rejects a version from before a split, which would duplicate the other part's dates. */
async function refuseIfSplitSince(database: Database, id: string, entryId: number) {
  const cut: unknown = await database({ head: 'runtime.history' })
    .join({ tail: 'runtime.history' }, 'tail.at', 'head.at')
    .where({ 'head.kind': 'event', 'head.recordId': id, 'head.action': 'updated' })
    .where({ 'tail.kind': 'event', 'tail.action': 'created' })
    .where('head.id', '>=', entryId)
    .whereRaw(`tail.after -> 'sourceUid' = head.after -> 'sourceUid'`)
    .whereIn('tail.recordId', database(eventSeries.name).select('id').whereNull('deletedAt'))
    .first('head.id');
  if (cut) {
    throw new ApiError(
      409,
      'Later dates have since been given a day or time of their own, and this version would repeat them. Edit the series instead.',
    );
  }
}

const BESIDE_PLAN: Fields<SeriesRow> = {
  noticeRuleId: { label: 'Notice rule', format: () => 'A rule' },
  visibility: visibilityField,
};

const seriesOfDate = (column: string) =>
  `(select "seriesId" from ${events.name} date where date.id = t.${column})`;

export const createEventKind = (hooks: CalendarHooks) =>
  defineKind({
    table: eventSeries,
    names: ['Event', 'Events'],
    title: (row) => row.plan.details.title,
    fields: {},
    formatted: 'description',
    text: {
      keys: TEXT_KEYS,
      copies: {
        'content.calendar_deletions': seriesOfDate('id'),
        'content.rsvps': seriesOfDate('"eventId"'),
      },
      async prepare({ transaction, emit }) {
        await transaction('content.calendar').increment('version');
        await transaction('content.calendar_feeds').delete();
        // This job also builds the feeds.
        await emit('calendar.fill', 'feeds');
      },
    },
    listChanges: (before, after) => [
      ...listPlanChanges(before?.plan ?? null, after.plan),
      ...listFieldChanges(BESIDE_PLAN, before, after),
    ],
    async listRelatedIds(database, id) {
      const parts = await listPartIds(database, id).pluck<string[]>('id');
      return [...parts, ...(await database(events.name).whereIn('seriesId', parts).pluck<string[]>('id'))];
    },
    bin: createSeriesBin(hooks),

    savingNote: 'Anyone who is coming is told if the time or place changes.',
    checkVersion: ({ current, entryId }, database) => refuseIfSplitSince(database, current.id, entryId),
    toSavedValues: (current, version) => ({ plan: planToBringBack(current.plan, version.plan) }),
    save: ({ plan, updatedAt }, { database, caller, current }) =>
      bringBackPlan(database, caller, hooks, current.id, plan ?? current.plan, updatedAt),
  });
