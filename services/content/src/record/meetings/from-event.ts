import { badInput, toLocalDate, type NewMeetingNote, type NoteToStart } from '@cairn/contracts';
import type { Database } from '@cairn/runtime';
import { events, visibleEvents, type EventRow } from '../../calendar';
import { THE_SITE } from '../../core';

export async function getEvent(database: Database, id: string) {
  const event = await visibleEvents(database, THE_SITE).where({ id }).first<EventRow | undefined>();
  if (!event) throw badInput({ eventId: 'That event is not on the calendar' });
  return event;
}

/** Defaults the date, agenda and visibility of new notes from their event. */
export async function withEventDefaults(database: Database, fields: NoteToStart) {
  if (!fields.eventId) return fields as NewMeetingNote;
  const event = await getEvent(database, fields.eventId);
  const {
    meetingDate = toLocalDate(event.eventDate),
    agendaItems = event.agenda,
    visibility = event.visibility,
  } = fields;
  return { ...fields, meetingDate, agendaItems, visibility };
}

const detailsFrom = ({ title, eventDate, agenda }: EventRow) => ({
  title,
  meetingDate: toLocalDate(eventDate),
  agendaItems: agenda,
});

/** Updates the fields that still match the old event to the new event's values, unless the notes are approved. */
export async function inheritFromEvent(database: Database, note: NewMeetingNote, event: EventRow) {
  const old = await database<EventRow>(events.name)
    .where({ id: note.eventId ?? '' })
    .first();
  if (!old || note.state === 'approved') return {};
  const [was, is] = [detailsFrom(old), detailsFrom(event)];
  const taken = (Object.keys(was) as (keyof typeof was)[]).filter((field) => note[field] === was[field]);
  return Object.fromEntries(taken.map((field) => [field, is[field]]));
}
