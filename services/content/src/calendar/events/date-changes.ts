import { DAY_MS } from '@cairn/contracts';
import type { Database } from '@cairn/runtime';
import { events, visibleEvents, type EventRow } from './events.store';

/** A new date that is further off than this is another occasion. */
const FARTHEST_MS = 31 * DAY_MS;

/** What one change to the calendar did to its dates. */
export interface DateChanges {
  /** Every date that it touched, as it now stands. */
  saved: EventRow[];
  /** Those that lost their place, without being deleted by name. */
  displaced: EventRow[];
  addedIds: Set<string>;
}

const distance = (one: EventRow, other: EventRow) =>
  Math.abs(Date.parse(one.eventDate) - Date.parse(other.eventDate));

/** The dates that are left of a displaced one's series, the nearest first. */
export const listNearestDates = (database: Database, { seriesId, title, eventDate }: EventRow) =>
  visibleEvents(database)
    // A series that was cut in two, here or in another calendar, goes on under the same title.
    .whereRaw('("seriesId" = ? or title = ?)', [seriesId, title])
    .orderByRaw('abs(extract(epoch from "eventDate" - ?)), "eventDate" desc, id', [eventDate]);

/**
 * A date keeps its row through most edits. A new rule or an import may instead drop the row and make
 * another close by, which is the same occasion. A date that was there before is not, and none takes
 * the place of two. `occupied` are the dates that hold something: only they need a replacement, and
 * a deleted one that comes back is none. Answers each new row by the id of the one that it replaces.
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
    if (is && distance(was, is) <= FARTHEST_MS) pairs.push([was, is]);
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
