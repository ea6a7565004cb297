import { getEventDays, nullOnStatus, type Api, type CalendarEvent } from '@cairn/contracts';
import { apiQuery } from '@cairn/ui';
import { isNoteOf } from '../../record/meetings/is-note-of';
import type { Meeting } from './progress';

/** Public notes come before those of a closed session. */
async function listNotes(api: Api, event: CalendarEvent) {
  const { first, last } = getEventDays(event);
  const [linked, sameDay] = await Promise.all([
    api('GET /api/meeting-notes', { query: { eventId: event.id } }),
    api('GET /api/meeting-notes', { query: { startDate: first, endDate: last } }),
  ]);
  const notes = linked.total > 0 ? linked.items : sameDay.items.filter((note) => isNoteOf(event, note));
  return notes.sort((a, b) => Number(b.visibility !== 'board') - Number(a.visibility !== 'board'));
}

/** Null if the meeting was deleted and residents never had notice of it. */
export const meetingStepsQuery = (id: string) =>
  apiQuery(['admin', 'events', id, 'steps'], async (api): Promise<Meeting | null> => {
    const params = { id };
    const notice = await api('GET /api/admin/events/:id/notice', { params }).catch(nullOnStatus(404));
    if (!notice) return null;
    const hasBegun = Date.parse(notice.meeting.eventDate) <= Date.now();
    if (notice.isDeleted) return { notice, hasBegun, documents: [], notes: [] };

    const [event, documents] = await Promise.all([
      api('GET /api/events/:id', { params }),
      api('GET /api/events/:id/documents', { params }),
    ]);
    return { notice, hasBegun, event, documents: documents.items, notes: await listNotes(api, event) };
  });
