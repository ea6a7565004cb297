import type { CalendarEvent, NextDates } from '@cairn/contracts';
import type { EventRow } from './events.store';
import type { Expanded } from './series/slots';

const DATES_SHOWN = 6;

export function presentEvent(row: EventRow): CalendarEvent {
  return {
    id: row.id,
    title: row.title,
    description: row.description,
    eventDate: row.eventDate,
    endDate: row.endDate,
    allDay: row.allDay,
    location: row.location,
    eventType: row.eventType,
    rsvpRequired: row.rsvpRequired,
    rsvpCapacity: row.rsvpCapacity,
    status: row.status,
    isRecurring: row.isRecurring,
    recurrencePattern: row.recurrencePattern,
    recurrenceInterval: row.recurrenceInterval,
    recurrenceCount: row.recurrenceCount,
    recurrenceEndDate: row.recurrenceEndDate,
    recurrenceRule: row.recurrenceRule,
    agenda: row.agenda,
    noticeRuleId: row.noticeRuleId,
    parentEventId: row.parentEventId,
    seriesId: row.seriesId,
    createdAt: row.createdAt,
    updatedAt: row.updatedAt,
  };
}

/** Dates gone by are left out, unless they are the ones being edited. */
export function presentNextDates({ occurrences, isEndless }: Expanded, edited: string): NextDates {
  const starts = occurrences.map(({ eventDate }) => eventDate).sort();
  const from = Math.min(Date.now(), Date.parse(edited));
  return {
    dates: starts.filter((start) => Date.parse(start) >= from).slice(0, DATES_SHOWN),
    total: isEndless ? null : starts.length,
    last: isEndless ? null : (starts.at(-1) ?? null),
  };
}
