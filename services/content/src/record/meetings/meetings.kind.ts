import { formatDate, meetingTypes, minutesStates, visibilities } from '@cairn/contracts';
import { blank, day, kindOf, oneOfThese, staying } from '../../core';
import { meetingNotes } from './meetings.store';

export const meetingKind = kindOf({
  table: meetingNotes,
  names: ['Meeting notes', 'Meeting notes'],
  titleOf: (row) => `${row.title}, ${formatDate(row.meetingDate)}`,
  fields: {
    title: 'Title',
    meetingDate: day('Meeting date'),
    meetingType: oneOfThese('Meeting type', meetingTypes),
    visibility: oneOfThese('Who can see this', visibilities),
    state: oneOfThese('State of the minutes', minutesStates),
    approvedOn: staying(day('Approval date')),
    summary: 'Summary',
    content: 'Content',
    agendaItems: 'Agenda items',
    attendees: 'Attendees',
    duration: 'Duration',
    pdfUrl: 'PDF link',
    recordingUrl: 'Recording link',
  },
  text: { whole: { pdfUrl: blank, recordingUrl: blank } },
  save: (body, { api, current: { id } }) => api('PUT /api/admin/meeting-notes/:id', { params: { id }, body }),
});
