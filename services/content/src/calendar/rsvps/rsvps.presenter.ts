import type { AnsweredDate, OwnRsvp, Rsvp, RsvpTally } from '@cairn/contracts';
import { getPlaces, type TallyRow } from './places';
import type { ListedRsvpRow, RsvpRow } from './rsvps.store';

export function presentRsvp(row: ListedRsvpRow): Rsvp {
  const {
    id,
    eventId,
    name,
    email,
    phone,
    partySize,
    isByBoard,
    isMailRefused = false,
    createdAt,
    updatedAt,
  } = row;
  return { id, eventId, name, email, phone, partySize, isByBoard, isMailRefused, createdAt, updatedAt };
}

function presentDate(date: TallyRow): AnsweredDate {
  const { id, title, eventDate, endDate, allDay, location } = date;
  return { id, title, eventDate, endDate, allDay, location, ...getPlaces(date) };
}

export function presentTally(date: TallyRow): RsvpTally {
  return { ...presentDate(date), rsvpCapacity: date.rsvpCapacity, coming: date.coming };
}

/** For whoever holds the link. */
export function presentOwnRsvp({ name, partySize }: RsvpRow, date: TallyRow): OwnRsvp {
  return { name, partySize, date: presentDate(date) };
}
