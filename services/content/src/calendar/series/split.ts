import { addDays, MAX_EVENT_COUNT } from '@cairn/contracts';
import type { Slot } from '../events/events.store';
import { slotToDate, getFirstSlot, withException, type Plan, type Recurrence } from './plan';
import { getRule, listRuleSlots } from './slots';
import { wallToTimeOfDay } from './zones';

function slicePlan(plan: Plan, keeps: (slot: Slot) => boolean, ends: Partial<Recurrence>): Plan {
  const rule = plan.recurrence.recurrenceRule && getRule(plan)?.days;
  return {
    ...plan,
    // Drops the rule's own COUNT and UNTIL, which no longer apply.
    recurrence: { ...plan.recurrence, recurrenceRule: rule ?? null, ...ends },
    extraSlots: plan.extraSlots.filter(keeps),
    exceptions: Object.fromEntries(Object.entries(plan.exceptions).filter(([slot]) => keeps(slot))),
  };
}

/** Splits a series into the dates before a slot, and the slot with all later dates. */
export async function split(plan: Plan, at: Slot) {
  const { slots } = await listRuleSlots(plan);
  const { count = Infinity, lastDay = null } = getRule(plan) ?? {};
  const rest = slots.filter((slot) => slot >= at);
  const done = slots.length - rest.length;
  const endsAfter = (dates: number, recurrenceEndDate: string | null | undefined): Partial<Recurrence> =>
    count !== Infinity && dates > 0 && dates <= MAX_EVENT_COUNT
      ? { recurrenceCount: dates, recurrenceEndDate: null }
      : { recurrenceCount: null, recurrenceEndDate };

  // When split at an extra date, either half may have none of the rule's dates.
  const [next = slotToDate(at)] = rest;
  const headEnd = rest.length > 0 ? addDays(next, -1) : slots.at(-1);
  const head = slicePlan(plan, (slot) => slot < at, endsAfter(done, headEnd));
  const tailEnd = rest.length === 0 ? next : count === Infinity ? lastDay : rest.at(-1);
  const tail = slicePlan(plan, (slot) => slot >= at, endsAfter(rest.length, tailEnd));
  const without = (part: Plan, slot: Slot) => withException(part, slot, { isDeleted: true });
  const moved = { ...tail, start: Date.parse(next) + wallToTimeOfDay(plan.start) };
  return {
    head: done > 0 ? head : without(head, getFirstSlot(plan)),
    tail: next >= at ? moved : without(moved, next),
  };
}
