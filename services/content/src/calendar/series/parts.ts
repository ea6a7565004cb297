import type { EventScope, Audience } from '@cairn/contracts';
import type { Database } from '@cairn/runtime';
import { listPartIds } from '../events/events.store';
import { getFirstSlot, withDetails, type Details } from './plan';
import { createSeriesStore, draftSeries, withNoDates, type SeriesRow } from './series.store';

/**
 * A new day or time for the following dates splits a series into parts, each with a plan of its own.
 * To the board it is still one series, so a change may reach the others too.
 */
export async function findOtherParts(database: Database, series: SeriesRow, scope: EventScope) {
  const store = createSeriesStore(database);
  const ids = await listPartIds(database, series.id).pluck<string[]>('id');
  const others = await store.listByIds(ids.filter((id) => id !== series.id));
  const getDates = await store.loadDates(others);
  const isReached = ({ plan }: SeriesRow) =>
    series.plan.recurrence.isRecurring &&
    (scope === 'all' || (scope === 'following' && getFirstSlot(plan) > getFirstSlot(series.plan)));
  return others.map((before) => ({ before, rows: getDates(before), isReached: isReached(before) }));
}
type Part = Awaited<ReturnType<typeof findOtherParts>>[number];

interface SharedChange {
  details: Partial<Details>;
  /** These two apply to every part, whatever the scope. Undefined means unchanged. */
  noticeRuleId?: string | null;
  visibility?: Audience;
  stopsRepeating: boolean;
}

/** Each part keeps its own days and hours. */
export async function draftOtherParts(
  parts: Part[],
  { details, noticeRuleId, visibility, stopsRepeating }: SharedChange,
) {
  const drafts = [];
  for (const { before, rows, isReached } of parts) {
    if (!isReached && noticeRuleId === undefined && !visibility) continue;
    const plan = isReached ? withDetails(before.plan, details) : before.plan;
    const next = isReached && stopsRepeating ? withNoDates(before) : plan;
    drafts.push(await draftSeries(next, { before, rows, noticeRuleId, visibility }));
  }
  return drafts;
}
