import type { CalendarEvent } from '@cairn/contracts';
import { apiQuery, ArrowLink, useApiQuery, useCan } from '@cairn/ui';

export const eventMinutesQuery = (eventId: string) =>
  apiQuery(['meeting-notes', 'of-event', eventId], async (api) => {
    const { items } = await api('GET /api/meeting-notes', { query: { eventId } });
    return items.map(({ id, title }) => ({ id, title }));
  });

/** Leads from a date on the calendar to its minutes, or lets the board start them. */
export function EventMinutes({ event: { id, eventType, status } }: { event: CalendarEvent }) {
  const notes = useApiQuery(eventMinutesQuery(id)).data;
  const canStart = useCan('records') && eventType !== 'community-event' && status !== 'cancelled';
  if (notes?.length === 0 && canStart) {
    return (
      <p>
        <ArrowLink to={`/admin/meetings/${id}?dialog=minutes&id=${id}`}>Start the Minutes</ArrowLink>
      </p>
    );
  }
  return notes?.map((note) => (
    <p key={note.id}>
      <ArrowLink to={`/meeting-notes/${note.id}`}>
        {notes.length > 1 ? `Minutes: ${note.title}` : 'Read the Minutes'}
      </ArrowLink>
    </p>
  ));
}
