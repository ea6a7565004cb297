import { addDays, badInput, daysBetween, partsOfRule, TIME_ZONE } from '@cairn/contracts';
import { dateOfSlot, firstSlotOf, wallsOf, type Plan, type Slot, type Timing } from './plan';
import { datesOf } from './rule';
import { ruleOf, ruleSlotsOf } from './slots';
import { dateOfWall, timeOfWall } from './zones';

/** Where each occurrence of a series went when the series changed. Null if it is gone. */
export type Successors = (slot: Slot) => Slot | null;

const shiftSlot = (slot: Slot, days: number) => addDays(dateOfSlot(slot), days) + slot.slice(10);

async function leadsTo(days: string, start: string, date: string) {
  let last;
  for await (const next of datesOf(days, start, date)) {
    if (last === undefined && next !== start) return false;
    last = next;
  }
  return last === date;
}

/** Months differ, so the first date may not move by as many days as the edited one did. */
async function startLeadingTo(days: string, near: string, date: string) {
  for (let tried = 0; tried <= (near === date ? 0 : 62); tried++) {
    const start = addDays(near, tried % 2 ? -(tried + 1) / 2 : tried / 2);
    if (await leadsTo(days, start, date)) return start;
  }
  throw badInput({
    eventDate: 'That date does not fit the way the series repeats. Change the repeat too, or only this event',
  });
}

/** Moves a whole series as one of its occurrences was moved. `shift` is by how many days. */
export async function moveSeries(plan: Plan, slot: Slot, from: Timing, to: Timing) {
  const zone = to.allDay ? TIME_ZONE : plan.zone;
  const [was, is] = [wallsOf(from, plan.zone), wallsOf(to, zone)];
  const shift = daysBetween(dateOfWall(was.start), dateOfWall(is.start));
  // The edited one may have an hour or a length of its own, which the rest take only if it changed.
  const isSameKind = to.allDay === plan.allDay && to.allDay === from.allDay;
  const time = timeOfWall(
    isSameKind && timeOfWall(is.start) === timeOfWall(was.start) ? plan.start : is.start,
  );
  const length = isSameKind && is.length === was.length ? plan.length : is.length;

  const days = shift !== 0 && !plan.extraSlots.includes(slot) && ruleOf(plan)?.days;
  const near = addDays(firstSlotOf(plan), shift);
  const first = days ? await startLeadingTo(days, near, shiftSlot(slot, shift)) : near;
  return { shift, plan: { ...plan, zone, allDay: to.allDay, start: Date.parse(first) + time, length } };
}

function cadenceOf(plan: Plan) {
  const { FREQ, INTERVAL = '1', BYDAY = '' } = partsOfRule(ruleOf(plan)?.days ?? '');
  return [FREQ, INTERVAL, BYDAY.split(',').length].join();
}

/**
 * Carries exceptions over to a changed series. When it has moved to other days at the same pace, the
 * third occurrence is still the third. Otherwise each stays with its date.
 */
export async function carryOver(before: Plan, after: Plan, edited: Slot, shift: number) {
  const [{ slots: old }, { slots, isEndless }] = [await ruleSlotsOf(before), await ruleSlotsOf(after)];
  const anchor = shiftSlot(edited, shift);
  const offset = before.extraSlots.includes(edited) ? 0 : slots.indexOf(anchor) - old.indexOf(edited);
  const places = new Map(old.map((slot, place) => [slot, slots[place + offset] ?? null]));
  const isInStep = shift !== 0 && cadenceOf(before) === cadenceOf(after);
  const successors: Successors = (slot) => {
    if (slot === edited) return anchor;
    if (!isInStep) return slot === anchor ? null : slot;
    return places.has(slot) ? (places.get(slot) ?? null) : shiftSlot(slot, shift);
  };

  const exceptions: Plan['exceptions'] = {};
  const extraSlots = new Set(before.extraSlots.flatMap((slot) => successors(slot) ?? []));
  const ruled = new Set(slots);
  for (const [was, exception] of Object.entries(before.exceptions)) {
    const slot = successors(was);
    if (!slot) continue;
    exceptions[slot] = exception;
    // One that was moved stays, even if the new rule passes over its first date.
    const isWithin = isEndless || slot < (slots.at(-1) ?? '');
    if (exception?.timing && isWithin && !ruled.has(slot)) extraSlots.add(slot);
  }
  return { successors, plan: { ...after, exceptions, extraSlots: [...extraSlots] } };
}
