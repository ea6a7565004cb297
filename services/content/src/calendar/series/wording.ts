import {
  eventStatuses,
  eventTypes,
  formatDate,
  formatEventDays,
  formatEventHours,
  formatRecurrence,
  type FieldChange,
} from '@cairn/contracts';
import { listFieldChanges, choiceField, flagField, type Fields } from '../../core';
import type { Slot } from '../events/events.store';
import { dateOfSlot, firstSlotOf, occurrenceAt, type Details, type Plan, type Timing } from './plan';

/** An imported series can have thousands of exceptions. */
const MAX_DATES = 20;

type Reading = Details & { when: string; repeats?: string };

const FIELDS: Fields<Reading> = {
  title: 'Title',
  when: 'When',
  repeats: 'Repeats',
  location: 'Location',
  description: 'Description',
  eventType: choiceField('Event type', eventTypes),
  status: choiceField('Status', eventStatuses),
  rsvpRequired: flagField('RSVP required'),
  rsvpCapacity: 'Places',
};

export const whenOf = (timing: Timing) => `${formatEventDays(timing)}, ${formatEventHours(timing)}`;

function repeatsOf({ recurrence }: Plan) {
  if (!recurrence.isRecurring) return 'Does not repeat';
  const { recurrenceCount: count } = recurrence;
  return formatRecurrence(recurrence) + (count ? `, ${count === 1 ? '1 date' : `${count} dates`}` : '');
}

function readingAt(plan: Plan, slot: Slot): Reading {
  const occurrence = occurrenceAt(plan, slot);
  return { ...occurrence, when: whenOf(occurrence) };
}

const usual = (plan: Plan) => ({ ...plan, exceptions: {} });

const seriesReading = (plan: Plan): Reading => ({
  ...readingAt(
    { ...(plan.recurrence.isRecurring ? usual(plan) : plan), laterDetails: [] },
    firstSlotOf(plan),
  ),
  repeats: repeatsOf(plan),
});

const under = (heading: string, changes: FieldChange[]) =>
  changes.map((change) => ({ ...change, label: `${heading}: ${change.label}` }));

/** Both readings start from the new series, so that what changed for every date is said only once. */
function dateChanges(before: Plan, after: Plan, slot: Slot) {
  const date = formatDate(dateOfSlot(slot));
  const [was, is] = [before, after].map(({ exceptions }) =>
    exceptions[slot]?.isDeleted ? 'Deleted' : 'On the calendar',
  ) as [string, string];
  if (was !== is) return [{ label: date, before: was, after: is }];
  const earlier = readingAt({ ...after, exceptions: before.exceptions }, slot);
  return under(date, listFieldChanges(FIELDS, earlier, readingAt(after, slot)));
}

function onwardChanges(before: Plan, after: Plan, slot: Slot) {
  const earlier = readingAt(usual({ ...after, laterDetails: before.laterDetails }), slot);
  return under(
    `From ${formatDate(dateOfSlot(slot))}`,
    listFieldChanges(FIELDS, earlier, readingAt(usual(after), slot)),
  );
}

/** What changed for the whole series, then from some date onward, then for single dates. */
export function planChanges(before: Plan | null, after: Plan): FieldChange[] {
  const whole = listFieldChanges(FIELDS, before && seriesReading(before), seriesReading(after));
  if (!before || !after.recurrence.isRecurring) return whole;

  const slotsIn = (read: (plan: Plan) => Slot[]) => [...new Set([before, after].flatMap(read))].sort();
  const onward = slotsIn((plan) => plan.laterDetails.map(([from]) => from));
  const single = slotsIn((plan) => Object.keys(plan.exceptions)).filter(
    (slot) => JSON.stringify(before.exceptions[slot]) !== JSON.stringify(after.exceptions[slot]),
  );
  const rest = single.length - MAX_DATES;
  return [
    ...whole,
    ...onward.flatMap((slot) => onwardChanges(before, after, slot)),
    ...single.slice(0, MAX_DATES).flatMap((slot) => dateChanges(before, after, slot)),
    ...(rest > 0 ? [{ label: 'Other dates', before: null, after: `${rest} more changed` }] : []),
  ];
}
