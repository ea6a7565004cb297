import {
  listAgendaItems,
  mapPage,
  nullOnStatus,
  type MeetingFilter,
  type MeetingNote,
  type Proceedings,
} from '@cairn/contracts';
import { apiQuery, shorten } from '@cairn/ui';

export type Minutes = MeetingNote & Proceedings;

const AGENDA_SHOWN = 6;

/** The minutes themselves stay out of the list's page. */
function toTeaser(note: MeetingNote) {
  const { id, title, meetingDate, meetingType, visibility, duration, attendees, pdfUrl, minutesPath } = note;
  const agenda = listAgendaItems(note);
  const shown = agenda.length > AGENDA_SHOWN ? agenda.slice(0, AGENDA_SHOWN - 1) : agenda;
  return {
    ...{ id, title, meetingDate, meetingType, visibility, duration, pdfUrl, minutesPath },
    state: note.state,
    attendees: attendees && shorten(attendees.replace(/,?\n+/g, ', '), 200),
    summary: shorten(note.summary, 400),
    agenda: shown.map((item) => shorten(item, 160)),
    moreItems: agenda.length - shown.length,
  };
}
export type MeetingTeaser = ReturnType<typeof toTeaser>;

export const meetingsQuery = (query: MeetingFilter) =>
  apiQuery(['meeting-notes', query], async (api) =>
    mapPage(await api('GET /api/meeting-notes', { query }), toTeaser),
  );

export const meetingYearsQuery = apiQuery(['meeting-years'], (api) => api('GET /api/meeting-years'));

/** A note with its motions and amendments, so that the approved text is never shown without them. */
export const meetingQuery = (id: string) =>
  apiQuery(['meeting-notes', id], (api) =>
    Promise.all([
      api('GET /api/meeting-notes/:id', { params: { id } }),
      api('GET /api/meeting-notes/:id/proceedings', { params: { id } }),
    ]).then(([note, proceedings]): Minutes => ({ ...note, ...proceedings }), nullOnStatus(404)),
  );
