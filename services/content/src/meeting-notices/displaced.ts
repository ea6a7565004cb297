import type { Writer } from '@cairn/runtime';
import { events } from '../events/events.store';
import { replacementsOf, type Upheaval } from '../events/series/replacements';
import { meetingNotices, newestNotices } from './meeting-notices.table';

/** When one date replaces another, the agenda and the notices go with it. */
export async function rehomeMeetings({ transaction }: Writer, { displaced, addedIds }: Upheaval) {
  if (displaced.length === 0 || addedIds.size === 0) return;
  const noticed = new Set(
    await newestNotices(transaction)
      .whereRaw('"eventId" = any(?)', [displaced.map(({ id }) => id)])
      .pluck('eventId'),
  );
  const homeless = displaced.filter(({ id, agenda }) => agenda !== null || noticed.has(id));
  const replacements = await replacementsOf(transaction, { displaced: homeless, addedIds });

  for (const from of homeless) {
    const to = replacements.get(from.id);
    if (!to) continue;
    await transaction(events.name)
      .where({ id: to.id })
      .update({ agenda: from.agenda ?? to.agenda });
    await transaction(events.name).where({ id: from.id }).update({ agenda: null });
    await transaction(meetingNotices.name).where({ eventId: from.id }).update({ eventId: to.id });
  }
}
