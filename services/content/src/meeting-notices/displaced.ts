import { DAY_MS } from '@cairn/contracts';
import type { Writer } from '@cairn/runtime';
import { events, visibleEvents, type EventRow } from '../events/events.store';
import { meetingNotices, newestNotices } from './meeting-notices.table';

/** A new date that is further off than this is another meeting. */
const FURTHEST_MS = 31 * DAY_MS;

type NewDate = Pick<EventRow, 'id' | 'seriesId' | 'title' | 'eventDate'>;

/**
 * A new rule or an import can take a date away and put another in its place. The agenda and the notices
 * then go to that one. They never go to a date that was already there, which is a meeting of its own.
 */
export async function rehomeMeetings({ transaction }: Writer, displaced: EventRow[], addedIds: string[]) {
  if (displaced.length === 0 || addedIds.length === 0) return;
  const noticed = new Set(
    await newestNotices(transaction)
      .whereRaw('"eventId" = any(?)', [displaced.map(({ id }) => id)])
      .pluck('eventId'),
  );
  const homeless = displaced.filter(({ id, agenda }) => agenda !== null || noticed.has(id));
  if (homeless.length === 0) return;

  const added = await visibleEvents(transaction)
    .whereRaw('id = any(?)', [addedIds])
    .whereNull('agenda')
    .select<NewDate[]>('id', 'seriesId', 'title', 'eventDate');
  const moves = homeless.flatMap((from) =>
    added
      .filter(({ seriesId, title }) => seriesId === from.seriesId || title === from.title)
      .map((to) => ({ from, to, distance: Math.abs(Date.parse(to.eventDate) - Date.parse(from.eventDate)) }))
      .filter(({ distance }) => distance <= FURTHEST_MS),
  );

  const paired = new Set<string>();
  for (const { from, to } of moves.sort((a, b) => a.distance - b.distance)) {
    if (paired.has(from.id) || paired.has(to.id)) continue;
    paired.add(from.id).add(to.id);
    await transaction(events.name).where({ id: to.id }).update({ agenda: from.agenda });
    await transaction(events.name).where({ id: from.id }).update({ agenda: null });
    await transaction(meetingNotices.name).where({ eventId: from.id }).update({ eventId: to.id });
  }
}
