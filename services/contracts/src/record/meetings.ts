import { z } from 'zod';
import {
  calendarDate,
  changesTo,
  choice,
  defaulted,
  idList,
  optional,
  paging,
  stored,
  text,
  webAddress,
  wholeNumber,
} from '../base/fields';
import { formatField, formatted } from '../core/formatted-text';
import { visibility } from '../core/visibility';
import { meetingTypes, minutesStates } from './meetings.terms';
import type { RouteList } from '../base/route';
import { MAX_SEARCH_LENGTH } from '../core/search.terms';

const meetingType = choice('Meeting type', meetingTypes);
const state = choice('State', minutesStates);

export const newMeetingNote = z.object({
  title: text('Title', 255),
  meetingDate: text('Meeting date').pipe(calendarDate('Meeting date')),
  meetingType: defaulted(meetingType),
  visibility: defaulted(visibility),
  state: optional(state),
  approvedOn: optional(calendarDate('Approval date')),
  /** The date on the calendar that these are the notes of. */
  eventId: optional(text('Event', 100)),
  summary: text('Summary'),
  content: text('Content'),
  format: formatField,
  duration: optional(text('Duration', 50)),
  attendees: optional(text('Attendees')),
  agendaItems: optional(text('Agenda items')),
  pdfUrl: optional(webAddress('PDF link')),
  recordingUrl: optional(webAddress('Recording link')),
});
export type NewMeetingNote = z.output<typeof newMeetingNote>;

/** Notes of an event take its date and its agenda, unless they bring their own. */
const noteToStart = newMeetingNote
  .extend({ meetingDate: defaulted(calendarDate('Meeting date')) })
  .refine(({ meetingDate, eventId }) => meetingDate ?? eventId, {
    path: ['meetingDate'],
    error: 'Meeting date is required',
    when: ({ value }) => typeof value === 'object' && value !== null && !Array.isArray(value),
  });
export type NoteToStart = z.output<typeof noteToStart>;

export const meetingNoteEdit = newMeetingNote.extend({
  /** Board-only files of these notes, to make public in the same save. */
  publicFiles: idList('publicFiles'),
});

const meetingNoteChanges = changesTo(meetingNoteEdit);
export type MeetingNoteChanges = z.output<typeof meetingNoteChanges>;

const meetingNote = stored.extend({
  title: z.string(),
  /** Local noon on the day of the meeting. */
  meetingDate: z.string(),
  meetingType,
  visibility,
  state: state.nullable(),
  /** A calendar date. Old minutes may be approved with none on record. */
  approvedOn: z.string().nullable(),
  eventId: z.string().nullable(),
  summary: z.string(),
  content: z.string(),
  ...formatted,
  duration: z.string().nullable(),
  attendees: z.string().nullable(),
  agendaItems: z.string().nullable(),
  pdfUrl: z.string().nullable(),
  recordingUrl: z.string().nullable(),
  /** Of those that the caller may see. */
  documentCount: z.int(),
  /** Where to download the newest attached PDF whose category is "minutes". */
  minutesPath: z.string().nullable(),
});
export type MeetingNote = z.output<typeof meetingNote>;

const meetingFilter = paging.extend({
  search: defaulted(text('search', MAX_SEARCH_LENGTH)),
  year: z
    .preprocess((value) => (value === 'all' ? undefined : value), defaulted(wholeNumber('year', 1900, 2999)))
    .optional(),
  eventId: defaulted(text('eventId', 100)),
  /** Local days, both included. */
  startDate: defaulted(calendarDate('startDate')),
  endDate: defaulted(calendarDate('endDate')),
});
export type MeetingFilter = z.output<typeof meetingFilter>;

const service = 'content';
const access = 'records';

export const meetingRoutes = {
  'GET /api/meeting-notes': { service, access: 'public', query: meetingFilter, list: meetingNote },
  /** The years that have notes which the caller may see, and this one. Newest first. */
  'GET /api/meeting-years': { service, access: 'public', response: z.array(z.int()) },
  'GET /api/meeting-notes/:id': { service, access: 'public', response: meetingNote },
  'POST /api/admin/meeting-notes': { service, access, body: noteToStart, response: meetingNote, status: 201 },
  'PUT /api/admin/meeting-notes/:id': { service, access, body: meetingNoteChanges, response: meetingNote },
  'DELETE /api/admin/meeting-notes/:id': { service, access },
} as const satisfies RouteList;
