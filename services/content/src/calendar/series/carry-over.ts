import { isDeepStrictEqual } from 'node:util';
import { addDays, toLocalDate } from '@cairn/contracts';
import type { Slot } from '../events/events.store';
import { slotToDate, type Plan } from './plan';
import { getRuleDays, getPace } from './reschedule';
import { getRule, listRuleSlots } from './slots';

/** Maps an occurrence's old slot to its new one after a series changes. Null if it was dropped. */
export type Successors = (slot: Slot) => Slot | null;

const shiftSlot = (slot: Slot, days: number) => addDays(slotToDate(slot), days) + slot.slice(10);

/** Pairs old slots with new ones by position. Monthly slots pair by month, since a rule may skip some. */
function pairSlots(old: Slot[], slots: Slot[], [edited, anchor]: [Slot, Slot], isMonthly: boolean) {
  const getPosition = (slot: Slot, index: number) =>
    isMonthly ? Number(slot.slice(0, 4)) * 12 + Number(slot.slice(5, 7)) : index;
  const [from, to] = [old.indexOf(edited), slots.indexOf(anchor)];
  const offset = from < 0 || to < 0 ? 0 : getPosition(anchor, to) - getPosition(edited, from);
  const byPlace = new Map(slots.map((slot, index) => [getPosition(slot, index), slot]));
  return new Map(old.map((slot, index) => [slot, byPlace.get(getPosition(slot, index) + offset)]));
}

function getRuleEnd(plan: Plan) {
  const { count, lastDay } = getRule(plan) ?? {};
  return { count, lastDay };
}

/**
 * Carries exceptions over to a changed series: by position if it moved to other days at the same frequency, and
 * otherwise by date.
 */
export async function carryOver(before: Plan, after: Plan, edited: Slot, shift: number) {
  const [{ slots: old }, { slots, isEndless }] = [await listRuleSlots(before), await listRuleSlots(after)];
  const ruled = new Set(slots);
  const anchor = shiftSlot(edited, shift);
  const pace = getPace(after);
  const hasMoved = shift !== 0 || (pace.dates === 1 && getRuleDays(before) !== getRuleDays(after));
  const isInStep = hasMoved && isDeepStrictEqual(getPace(before), pace);
  const pairs = pairSlots(old, slots, [edited, anchor], pace.frequency === 'MONTHLY' && pace.dates === 1);
  const successors: Successors = (slot) => {
    if (slot === edited) return anchor;
    const next = isInStep ? pairs.get(slot) : undefined;
    if (next) return next;
    const own = isInStep ? shiftSlot(slot, shift) : slot;
    return own === anchor || (isInStep && pairs.has(slot) && ruled.has(own)) ? null : own;
  };

  // Keeps a manually chosen date whatever the new rule, unless the series now ends before it.
  const isEndKept = isEndless || isDeepStrictEqual(getRuleEnd(before), getRuleEnd(after));
  const lastDay = getRuleEnd(after).lastDay ?? slots.at(-1) ?? '';
  const extraSlots = new Set(before.extraSlots.flatMap((slot) => successors(slot) ?? []));
  const keep = (slot: Slot, day: string) => {
    if (!ruled.has(slot) && (isEndKept || slot <= lastDay || day <= lastDay)) extraSlots.add(slot);
  };
  if (shift !== 0) keep(anchor, anchor);

  const exceptions: Plan['exceptions'] = {};
  for (const [was, exception] of Object.entries(before.exceptions)) {
    const slot = successors(was);
    if (!slot) continue;
    exceptions[slot] = exception;
    // Does not revive a date that an earlier end had cut off.
    if (exception?.timing && pairs.has(was)) keep(slot, toLocalDate(exception.timing.eventDate));
  }
  const laterDetails = after.laterDetails.map(([from, details]): Plan['laterDetails'][0] => [
    successors(from) ?? from,
    details,
  ]);
  return { successors, plan: { ...after, laterDetails, exceptions, extraSlots: [...extraSlots] } };
}
