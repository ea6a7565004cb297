import { badInput, type CalendarEvent } from '@cairn/contracts';
import { followsTheDate, toRuleControls, toRule } from './rule';
import { toDatePart, isComplete, toTimingValues } from './timing';

export const endings = { count: 'After a number of events', until: 'On a date', never: 'No end' };

const DEFAULT_COUNT = 5;

export const getStartDay = ({ eventDate }: { eventDate: string }) =>
  isComplete(eventDate) ? toDatePart(eventDate) : '';

function getEndingChoice(event?: CalendarEvent): string {
  if (!event?.isRecurring || event.recurrenceCount) return 'count';
  return event.recurrenceEndDate ? 'until' : 'never';
}

/** The form's recurrence fields, and the start that they are relative to. */
export function toRepeatingValues(event?: CalendarEvent) {
  const { eventDate } = toTimingValues(event);
  return {
    eventDate,
    isRecurring: event?.isRecurring ? 'yes' : '',
    ...toRuleControls(event, toDatePart(eventDate)),
    ending: getEndingChoice(event),
    recurrenceCount: String(event?.recurrenceCount ?? DEFAULT_COUNT),
    recurrenceEndDate: event?.recurrenceEndDate ?? '',
  };
}
type Repeating = ReturnType<typeof toRepeatingValues>;

function ruleFields(values: Repeating) {
  const recurrenceRule = toRule(values, getStartDay(values));
  return {
    recurrencePattern: recurrenceRule === null ? values.recurrencePattern : 'custom',
    recurrenceInterval: Number(values.recurrenceInterval) || 1,
    recurrenceRule,
  };
}

const endingFields = ({ ending, recurrenceCount, recurrenceEndDate }: Repeating) => ({
  recurrenceCount: ending === 'count' ? Number(recurrenceCount) || DEFAULT_COUNT : null,
  recurrenceEndDate: ending === 'until' ? recurrenceEndDate : null,
});

/** Omits unchanged fields, so a stored rule keeps whatever the controls cannot show. */
export function toRecurrence(values: Repeating, event?: CalendarEvent) {
  if (!values.isRecurring) return { isRecurring: false };
  // The server would read a missing date as no end.
  if (values.ending === 'until' && !values.recurrenceEndDate)
    throw badInput({ recurrenceEndDate: 'Choose the last date' });

  const shown = toRepeatingValues(event);
  const differ = (toFields: (values: Repeating) => object) =>
    !shown.isRecurring || JSON.stringify(toFields(values)) !== JSON.stringify(toFields(shown));
  const hasMoved = followsTheDate(values) && getStartDay(values) !== getStartDay(shown);
  return {
    isRecurring: true,
    ...((hasMoved || differ(ruleFields)) && ruleFields(values)),
    ...(differ(endingFields) && endingFields(values)),
  };
}
