import type { CalendarEvent } from '@cairn/contracts';
import { presentFormat } from '../../core';
import type { EventRow } from './events.store';

export function presentEvent(row: EventRow): CalendarEvent {
  return {
    id: row.id,
    title: row.title,
    description: row.description,
    ...presentFormat(row.description, row.format),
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
    visibility: row.visibility,
    parentEventId: row.parentEventId,
    seriesId: row.seriesId,
    createdAt: row.createdAt,
    updatedAt: row.updatedAt,
  };
}
