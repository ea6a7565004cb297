import type { Writer } from '@cairn/runtime';
import { events } from '../../calendar/events/events.store';
import { replacementsOf, type Upheaval } from '../../calendar/events/series/replacements';
import { meetingNotices } from './meeting-notices.table';

/** When one date replaces another, the agenda and the notices go with it. */
export async function rehomeMeetings({ transaction }: Writer, { displaced, addedIds }: Upheaval) {
  if (displaced.length === 0 || addedIds.size === 0) return;
  const occupied = new Set(
    await transaction(events.name)
      .whereRaw('id = any(?)', [[...displaced.map(({ id }) => id), ...addedIds]])
      .whereRaw('(agenda is not null or id in (?))', [transaction(meetingNotices.name).select('eventId')])
      .pluck<string[]>('id'),
  );
  const replacements = await replacementsOf(transaction, { displaced, addedIds }, occupied);
  for (const from of displaced) {
    const to = replacements.get(from.id);
    if (!to) continue;
    await transaction(events.name).where({ id: to.id }).update({ agenda: from.agenda });
    await transaction(events.name).where({ id: from.id }).update({ agenda: null });
    await transaction(meetingNotices.name).where({ eventId: from.id }).update({ eventId: to.id });
  }
}
