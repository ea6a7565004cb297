import { badInput, dayOf, type NewMeetingNote, type NoteToStart } from '@cairn/contracts';
import type { Database } from '@cairn/runtime';
import { visibleEvents, type EventRow } from '../events/events.store';

export async function eventOf(database: Database, id: string) {
  const event = await visibleEvents(database).where({ id }).first<EventRow | undefined>();
  if (!event) throw badInput({ eventId: 'That event is not on the calendar' });
  return event;
}

/** Fills in what new notes leave to their event. */
export async function startedFromEvent(database: Database, fields: NoteToStart) {
  if (!fields.eventId) return fields as NewMeetingNote;
  const event = await eventOf(database, fields.eventId);
  const { meetingDate = dayOf(event.eventDate), agendaItems = event.agenda } = fields;
  return { ...fields, meetingDate, agendaItems };
}
