import type { CalendarEvent } from '@cairn/contracts';
import type { FieldOf } from '@cairn/ui/editing';
import { toRecurrence, toRepeatingValues } from './repeating';
import { toTimes, toTimingValues } from './timing';

export const toFormValues = (event?: CalendarEvent) => ({
  title: event?.title ?? '',
  description: event?.description ?? '',
  format: event?.format ?? 'plain',
  location: event?.location ?? '',
  agenda: event?.agenda ?? '',
  noticeRuleId: event?.noticeRuleId ?? '',
  eventType: event?.eventType ?? 'community-event',
  visibility: event?.visibility ?? 'public',
  status: event?.status ?? 'confirmed',
  rsvpRequired: event?.rsvpRequired ? 'yes' : '',
  rsvpCapacity: String(event?.rsvpCapacity ?? ''),
  scope: 'this',
  ...toTimingValues(event),
  ...toRepeatingValues(event),
});
export type Values = Record<keyof ReturnType<typeof toFormValues>, string>;

export interface FieldsProps {
  field: FieldOf<keyof Values>;
  values: Values;
  event?: CalendarEvent;
}

/** An edit to one date cannot change how the series repeats. */
export const setsRepeating = ({ scope }: Values, event?: CalendarEvent) =>
  !event?.isRecurring || scope !== 'this';

/** The part of the request that decides the dates. */
export const toSchedule = (values: Values, event?: CalendarEvent) => ({
  ...toTimes(values, event),
  ...(setsRepeating(values, event) && toRecurrence(values, event)),
});

export function toRequest(values: Values, event?: CalendarEvent) {
  const { title, description, location, agenda, noticeRuleId, eventType, status, rsvpCapacity } = values;
  const rsvp = { rsvpRequired: Boolean(values.rsvpRequired), ...(values.rsvpRequired && { rsvpCapacity }) };
  return {
    title,
    description,
    format: values.format,
    location,
    agenda,
    noticeRuleId,
    visibility: values.visibility,
    eventType,
    status,
    ...rsvp,
    ...toSchedule(values, event),
  };
}
