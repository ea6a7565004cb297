// A notice rule is no part of a series' plan, so these leave no history. The caller has locked the calendar.
import type { Writer } from '@cairn/runtime';
import { events } from '../events/events.store';
import { eventSeries } from './series.store';

/** Takes a rule from every series and date that has it. Returns the ids of those series. */
export async function detachNoticeRule({ transaction }: Writer, noticeRuleId: string) {
  const seriesIds = await transaction(eventSeries.name).where({ noticeRuleId }).pluck<string[]>('id');
  for (const { name } of [eventSeries, events])
    await transaction(name).where({ noticeRuleId }).update({ noticeRuleId: null });
  return seriesIds;
}

/** Gives a rule to these series and their dates, but not to any that has another. */
export async function attachNoticeRule({ transaction }: Writer, noticeRuleId: string, seriesIds: string[]) {
  const attach = (table: string, column: string) =>
    transaction(table).whereIn(column, seriesIds).whereNull('noticeRuleId').update({ noticeRuleId });
  await attach(eventSeries.name, 'id');
  await attach(events.name, 'seriesId');
}
