import { ApiError, formatPlacesLeft, rsvpStates, type Places } from '@cairn/contracts';
import type { EventRow } from '../events/events.store';

/** A date, with how many people are coming to it. */
export type TallyRow = EventRow & { coming: number };

export function getClosedState({ deletedAt, status, endsAt }: EventRow) {
  if (deletedAt) return 'deleted';
  if (status === 'cancelled') return 'cancelled';
  return Date.parse(endsAt) <= Date.now() ? 'over' : undefined;
}

/** Lowering the limit below the head count closes the list but removes nobody. */
export function getPlaces(date: TallyRow): Places {
  const closed = getClosedState(date) ?? (date.rsvpRequired ? undefined : 'unasked');
  if (closed) return { state: closed, placesLeft: null };
  const placesLeft = date.rsvpCapacity === null ? null : Math.max(0, date.rsvpCapacity - date.coming);
  return { state: placesLeft === 0 ? 'full' : 'open', placesLeft };
}

/** Refuses unless the date has room for this many more people. */
export function requireRoom(date: TallyRow, people: number) {
  const { state, placesLeft } = getPlaces(date);
  if (state !== 'open') throw new ApiError(409, rsvpStates[state]);
  if (placesLeft === null || people <= placesLeft) return;
  const message = `This event has only ${formatPlacesLeft(placesLeft)}`;
  throw new ApiError(409, message, { partySize: message });
}
