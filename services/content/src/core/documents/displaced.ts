import type { Writer } from '@cairn/runtime';
import type { EventRow } from '../../calendar/events/events.store';
import { datesNear } from '../../calendar/events/series/replacements';
import { documents, type DocumentRow } from './documents.store';

/**
 * A document belongs to one date of a series, and follows that date when it moves. A new rule or
 * an import can leave the date no place at all. Its documents then go to the nearest date that is left.
 */
export async function rehomeDocuments({ transaction, update }: Writer, displaced: EventRow[]) {
  if (displaced.length === 0) return;
  const byId = new Map(displaced.map((event) => [event.id, event]));
  const homeless = await transaction<DocumentRow>(documents.name)
    .whereNull('deletedAt')
    .whereRaw('"eventId" = any(?)', [[...byId.keys()]]);

  for (const { id, eventId } of homeless) {
    const nearest = await datesNear(transaction, byId.get(eventId as string) as EventRow).first<
      { id: string } | undefined
    >('id');
    if (nearest) await update(documents, { where: { id }, set: { eventId: nearest.id } });
  }
}
