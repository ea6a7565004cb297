import { agendaOf, mapPage, nullWhen, type MeetingFilter, type MeetingNote } from '@cairn/contracts';
import { apiQuery, shorten } from '@cairn/ui';

const AGENDA_SHOWN = 6;

/** The minutes themselves stay out of the list's page. */
function teaserOf(note: MeetingNote) {
  const { id, title, meetingDate, meetingType, visibility, duration, attendees, pdfUrl, minutesPath } = note;
  const agenda = agendaOf(note);
  const shown = agenda.length > AGENDA_SHOWN ? agenda.slice(0, AGENDA_SHOWN - 1) : agenda;
  return {
    ...{ id, title, meetingDate, meetingType, visibility, duration, pdfUrl, minutesPath },
    attendees: attendees && shorten(attendees.replace(/,?\n+/g, ', '), 200),
    summary: shorten(note.summary, 400),
    agenda: shown.map((item) => shorten(item, 160)),
    moreItems: agenda.length - shown.length,
  };
}
export type MeetingTeaser = ReturnType<typeof teaserOf>;

export const meetingsQuery = (query: MeetingFilter) =>
  apiQuery(['meeting-notes', query], async (api) =>
    mapPage(await api('GET /api/meeting-notes', { query }), teaserOf),
  );

export const meetingYearsQuery = apiQuery(['meeting-years'], (api) => api('GET /api/meeting-years'));

export const meetingQuery = (id: string) =>
  apiQuery(['meeting-notes', id], (api) =>
    api('GET /api/meeting-notes/:id', { params: { id } }).catch(nullWhen(404)),
  );
