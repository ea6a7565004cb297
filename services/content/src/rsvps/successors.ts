import { DAY_MS } from '@cairn/contracts';
import type { Database } from '@cairn/runtime';
import { visibleEvents, type EventRow } from '../events/events.store';

const FARTHEST_MS = 31 * DAY_MS;

const distance = (one: EventRow, other: EventRow) =>
  Math.abs(Date.parse(one.eventDate) - Date.parse(other.eventDate));

/**
 * A date keeps its row through most edits. A new rule or an import may instead drop the row and make
 * another close by, which is the same occasion to those coming. A date that was there before is not.
 * Answers each such new row by the id of the one that it replaces.
 */
export async function successorsOf(database: Database, displaced: EventRow[], saved: EventRow[]) {
  const made = new Set(saved.filter((row) => row.createdAt === row.updatedAt).map(({ id }) => id));
  const pairs: [was: EventRow, is: EventRow][] = [];
  for (const was of displaced) {
    if (Date.parse(was.endsAt) <= Date.now()) continue;
    const is = await visibleEvents(database)
      // A series that another calendar has cut in two goes on under the same title.
      .whereRaw('("seriesId" = ? or title = ?)', [was.seriesId, was.title])
      .where('endsAt', '>', new Date())
      .orderByRaw('abs(extract(epoch from "eventDate" - ?)), "eventDate" desc, id', [was.eventDate])
      .first<EventRow | undefined>();
    if (is && made.has(is.id) && distance(was, is) <= FARTHEST_MS) pairs.push([was, is]);
  }

  // Two lists are never joined, which could pass the capacity. The nearer one moves.
  const successors = new Map<string, EventRow>();
  for (const [was, is] of pairs.sort((a, b) => distance(...a) - distance(...b))) {
    if (made.delete(is.id)) successors.set(was.id, is);
  }
  return successors;
}
