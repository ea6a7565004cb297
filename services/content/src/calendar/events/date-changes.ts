import { DAY_MS } from '@cairn/contracts';
import type { Database } from '@cairn/runtime';
import { THE_SITE } from '../../core';
import { events, visibleEvents, type EventRow } from './events.store';

/** A new date further away than this does not count as a replacement. */
const MAX_DISTANCE_MS = 31 * DAY_MS;

export interface DateChanges {
  /** Every date that the change touched, with its new values. */
  saved: EventRow[];
  /** Dates dropped by a schedule change, as opposed to deleted explicitly. */
  displaced: EventRow[];
  addedIds: Set<string>;
}

const distance = (one: EventRow, other: EventRow) =>
  Math.abs(Date.parse(one.eventDate) - Date.parse(other.eventDate));

/** The remaining dates of a displaced date's series, nearest first. */
export const listNearestDates = (database: Database, { seriesId, title, eventDate, visibility }: EventRow) =>
  visibleEvents(database, THE_SITE)
    // A series that was split, here or in another calendar, keeps its title.
    .whereRaw('("seriesId" = ? or title = ? and visibility = ?)', [seriesId, title, visibility])
    .orderByRaw('abs(extract(epoch from "eventDate" - ?)), "eventDate" desc, id', [eventDate]);

/**
 * Maps each displaced date's id to the nearby new date that replaces it, one to one. Only `occupied` dates
 * (those with RSVPs, an agenda or the like) need a replacement, and they cannot be one.
 */
export async function findReplacements(
  database: Database,
  { displaced, addedIds }: DateChanges,
  occupied: Set<string>,
) {
  const pairs: [was: EventRow, is: EventRow][] = [];
  for (const was of displaced.filter(({ id }) => occupied.has(id))) {
    const isAhead = Date.parse(was.endsAt) > Date.now();
    const is = await listNearestDates(database, was)
      .where('endsAt', isAhead ? '>' : '<=', new Date())
      .first<EventRow | undefined>();
    if (is && distance(was, is) <= MAX_DISTANCE_MS) pairs.push([was, is]);
  }

  const free = new Set(addedIds);
  const replacements = new Map<string, EventRow>();
  for (const [was, is] of pairs.sort((a, b) => distance(...a) - distance(...b))) {
    if (!occupied.has(is.id) && free.delete(is.id)) replacements.set(was.id, is);
  }
  return replacements;
}

export async function moveAgenda(transaction: Database, from: EventRow, to: EventRow) {
  await transaction(events.name).where({ id: to.id }).update({ agenda: from.agenda });
  await transaction(events.name).where({ id: from.id }).update({ agenda: null });
}
