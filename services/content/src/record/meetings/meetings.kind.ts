import {
  daysBetween,
  listAgendaItems,
  formatDate,
  formatStanding,
  meetingTypes,
  minutesStates,
  redactionActions,
  toLocalDate,
  visibilities,
  type MeetingNote,
  type Proceedings,
} from '@cairn/contracts';
import {
  article,
  ASKS_LAST,
  atNoon,
  blank,
  byline,
  choiceField,
  dateField,
  defineExport,
  defineKind,
  entries,
  fixedField,
  h3,
  link,
  list,
  longText,
  p,
  part,
} from '../../core';
import { meetingNotes, visibleMeetings } from './meetings.store';

export const toExportedPath = (meetingId: string) => `minutes-${meetingId}.html`;

const presentMinutes = (note: MeetingNote & Pick<Proceedings, 'amendments' | 'redactions'>) => [
  p(byline(meetingTypes[note.meetingType], formatDate(note.meetingDate), note.duration)),
  p(formatStanding(note)),
  part(
    'Amendments',
    note.amendments.map(({ amendedOn, text, reason }) =>
      article(h3(formatDate(amendedOn)), p(text), p(byline(`Reason: ${reason}`))),
    ),
  ),
  part('Attendees', p(note.attendees)),
  part('Agenda', list(listAgendaItems(note))),
  part('Summary', p(note.summary)),
  part('Decisions', entries('motion', `/meeting-notes/${note.id}`)),
  part('Notes', longText(note.content, note.format, 3)),
  part(
    'Documents',
    entries('document', `/meeting-notes/${note.id}`),
    p(note.pdfUrl && link(note.pdfUrl, 'PDF')),
    p(note.recordingUrl && link(note.recordingUrl, 'Recording')),
  ),
  part(
    'Redactions',
    list(
      note.redactions.map(({ action, createdAt, reason }) => [
        redactionActions[action],
        byline(formatDate(createdAt), reason),
      ]),
    ),
  ),
];

export const meetingKind = defineKind({
  table: meetingNotes,
  names: ['Meeting notes', 'Meeting notes'],
  title: (row) => `${row.title}, ${formatDate(row.meetingDate)}`,
  address: '/meeting-notes/:id',
  visibleTo: visibleMeetings,
  fields: {
    title: 'Title',
    meetingDate: dateField('Meeting date'),
    meetingType: choiceField('Meeting type', meetingTypes),
    visibility: choiceField('Who can see this', visibilities),
    state: choiceField('State of the minutes', minutesStates),
    approvedOn: fixedField(dateField('Approval date')),
    summary: 'Summary',
    content: 'Content',
    agendaItems: 'Agenda items',
    attendees: 'Attendees',
    duration: 'Duration',
    pdfUrl: 'PDF link',
    recordingUrl: 'Recording link',
  },
  formatted: 'content',
  text: { whole: { pdfUrl: blank, recordingUrl: blank } },
  save: (body, { api, current: { id } }) => api('PUT /api/admin/meeting-notes/:id', { params: { id }, body }),

  search: {
    type: 'meeting',
    title: 'r.title',
    date: atNoon('r."meetingDate"'),
    visibility: 'r.visibility',
    boost(question, date) {
      const freshness = 1 / (1 + Math.abs(daysBetween(toLocalDate(date), toLocalDate(Date.now()))) / 30);
      if (ASKS_LAST.test(question)) return 2 + 8 * freshness;
      return /\bminutes\b/i.test(question) ? 2 + freshness : 1;
    },
  },
  sitemap: { pages: ['/meeting-notes'], records: true },
  export: defineExport({
    order: 10,
    table: 'Meetings',
    section: { title: 'Meeting Notes', isByYear: true },
    list: (query, { api }) => api('GET /api/meeting-notes', { query }),
    async getDetails({ id }, { api }) {
      const { amendments, redactions } = await api('GET /api/meeting-notes/:id/proceedings', {
        params: { id },
      });
      return { amendments, redactions };
    },
    present: (note) => ({
      date: note.meetingDate,
      entry: [
        link(toExportedPath(note.id), note.title),
        byline(formatDate(note.meetingDate), formatStanding(note)),
      ],
      page: { path: toExportedPath(note.id), title: note.title, contents: presentMinutes(note) },
    }),
  }),
});
