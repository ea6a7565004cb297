import type { Writer } from '@cairn/runtime';
import { defineParent, documents, guardedDocuments, type DocumentRow } from '../../core';
import { listNearestDates, type DateChanges } from './date-changes';
import { events, visibleEvents, type EventRow } from './events.store';
import type { DateDependent } from './hooks';

export const eventDocuments = defineParent({
  kind: 'events',
  table: events,
  column: 'eventId',
  visibleTo: visibleEvents,
  defaultCategory: 'document',
});

/** When a new rule or an import drops a date, moves its documents to the nearest remaining date. */
export async function moveDocuments({ transaction, update }: Writer, { displaced }: DateChanges) {
  if (displaced.length === 0) return;
  const byId = new Map(displaced.map((event) => [event.id, event]));
  const attached = await transaction<DocumentRow>(documents.name)
    .whereNull('deletedAt')
    .whereRaw('"eventId" = any(?)', [[...byId.keys()]]);
  const table = guardedDocuments([eventDocuments]);

  for (const { id, eventId } of attached) {
    const nearest = await listNearestDates(transaction, byId.get(eventId as string) as EventRow).first<
      { id: string } | undefined
    >('id');
    if (nearest) await update(table, { where: { id }, set: { eventId: nearest.id } });
  }
}

export const documentDateDependent: DateDependent = {
  table: documents,
  savedAt: 'createdAt',
  reason: 'A document has been attached to it since the import.',
};
