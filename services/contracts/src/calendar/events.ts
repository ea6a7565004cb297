import { z } from 'zod';
import { findIanaZone } from '../base/time-zone';
import { formatField, formatted } from '../core/formatted-text';
import { visibility } from '../core/visibility';
import {
  calendarQuestions,
  eventScopes,
  eventStatuses,
  eventTypes,
  MAX_EVENT_COUNT,
  MAX_EVENT_DESCRIPTION,
  recurrencePatterns,
} from './events.terms';
import {
  calendarDate,
  changesTo,
  choice,
  defaulted,
  flag,
  instant,
  isBlank,
  optional,
  paging,
  stored,
  queryFlag,
  text,
  wholeNumber,
} from '../base/fields';
import { fieldChange } from '../core/field-change';
import type { RouteList } from '../base/route';
import { toInstant } from '../base/time.input';

const eventType = choice('Event type', eventTypes);
const status = choice('Status', eventStatuses);
const pattern = choice('Frequency', recurrencePatterns);
const scope = defaulted(choice('scope', eventScopes));

/** Checked but left as written, because what it means depends on `allDay`. */
function eventTime(label: string) {
  const impossible = `${label} must be a real date and time, such as 2027-03-15T19:00`;
  const error = ({ input }: { input?: unknown }) =>
    isBlank(input ?? '') ? `${label} is required` : impossible;
  return z
    .string({ error })
    .trim()
    .refine((value) => toInstant(value) !== undefined, { error });
}

const description = text('Description', MAX_EVENT_DESCRIPTION);

export const newEvent = z.object({
  title: text('Title', 255),
  description,
  format: formatField,
  eventDate: eventTime('Event date'),
  /** A bare date lasts through that day. An instant is the first moment after the event. */
  endDate: optional(eventTime('End date')),
  allDay: defaulted(flag('allDay')),
  location: optional(text('Location', 255)),
  eventType: defaulted(eventType),
  rsvpRequired: defaulted(flag('rsvpRequired')),
  rsvpCapacity: optional(wholeNumber('Spots', 1, 10_000)),
  status: defaulted(status),
  isRecurring: defaulted(flag('isRecurring')),
  recurrencePattern: optional(pattern),
  recurrenceInterval: optional(wholeNumber('Interval', 1, 30)),
  recurrenceCount: optional(wholeNumber('Number of events', 1, MAX_EVENT_COUNT)),
  recurrenceEndDate: optional(calendarDate('Last date')),
  recurrenceRule: optional(text('Repeat rule', 2000)),
  /** Applies to one date, whatever the scope of the change. */
  agenda: optional(text('Agenda', MAX_EVENT_DESCRIPTION)),
  /** These two apply to the whole series, whatever the scope of the change. */
  noticeRuleId: optional(text('Notice rule', 255)),
  visibility: defaulted(visibility),
});
export type NewEvent = z.output<typeof newEvent>;

// An imported event may have no description, and can be saved without one. The service checks the rest.
export const eventChanges = changesTo(newEvent).extend({ description: optional(description) });
export type EventChanges = z.output<typeof eventChanges>;

/** One occurrence. */
const event = stored.extend({
  title: z.string(),
  description: z.string(),
  ...formatted,
  eventDate: z.string(),
  /** For an all-day event, the midnight after its last day, or null if it lasts one day. */
  endDate: z.string().nullable(),
  allDay: z.boolean(),
  location: z.string().nullable(),
  eventType,
  rsvpRequired: z.boolean(),
  /** How many people can come to this date. Null for any number. */
  rsvpCapacity: z.number().nullable(),
  status,
  isRecurring: z.boolean(),
  recurrencePattern: pattern.nullable(),
  recurrenceInterval: z.number(),
  recurrenceCount: z.number().nullable(),
  recurrenceEndDate: z.string().nullable(),
  recurrenceRule: z.string().nullable(),
  agenda: z.string().nullable(),
  noticeRuleId: z.string().nullable(),
  visibility,
  parentEventId: z.string().nullable(),
  /** The same for every occurrence of a series. */
  seriesId: z.string(),
});
export type CalendarEvent = z.output<typeof event>;

const eventFilter = paging.extend({
  startDate: defaulted(instant('startDate')),
  endDate: defaulted(instant('endDate', 'end of day')),
  when: defaulted(
    choice('when', { now: 'Begun and not ended', upcoming: 'Not begun', unfinished: 'Either' }),
  ),
  type: defaulted(eventType),
  status: defaulted(status),
  seriesId: defaulted(text('seriesId', 255)),
  /** With `seriesId`: also the dates before and after a change of day or time, which have another. */
  wholeSeries: defaulted(queryFlag('wholeSeries')),
});
export type EventFilter = z.output<typeof eventFilter>;

const upcomingEvent = event.extend({ isUnderWay: z.boolean() });

const nextMeeting = z.object({
  /** The next board meeting that will be held. One with no end time stays until its day is over. */
  meeting: event
    .pick({ id: true, title: true, eventDate: true, endDate: true, allDay: true, location: true })
    .extend({
      timing: z.enum(['now', 'today', 'later']),
      /** The day that its series would have given it. */
      movedFrom: z.string().nullable(),
      hasAgenda: z.boolean(),
      hasDocuments: z.boolean(),
    })
    .nullable(),
  /** The first cancelled one before it. */
  cancelled: event.pick({ id: true, eventDate: true }).nullable(),
});
export type NextMeeting = z.output<typeof nextMeeting>;

/** One row per series: its next date or, when it is over, its last. */
const listedSeries = event.extend({
  occurrences: z.number(),
  /** More than one if its day or time changes along the way. */
  schedules: z.number(),
});
export type ListedSeries = z.output<typeof listedSeries>;

const seriesFilter = paging.extend({
  when: defaulted(choice('when', { unfinished: 'Has a date to come', past: 'Is over' })),
});
export type SeriesFilter = z.output<typeof seriesFilter>;

const datesQuestion = newEvent
  .omit({
    title: true,
    description: true,
    format: true,
    location: true,
    agenda: true,
    noticeRuleId: true,
    visibility: true,
  })
  .extend({ id: defaulted(text('id', 255)), scope });
export type DatesQuestion = z.output<typeof datesQuestion>;

/** The starts of the next few occurrences, and of the last. `total` and `last` are null if it has no end. */
const nextDates = z.object({
  dates: z.array(z.string()),
  total: z.number().nullable(),
  last: z.string().nullable(),
});
export type NextDates = z.output<typeof nextDates>;

export const calendarAnswers = z.object({
  timeZone: defaulted(
    text('timeZone', 100).refine(
      (name) => name === 'skip' || findIanaZone(name) !== undefined,
      'timeZone must be skip, or a name such as America/Denver',
    ),
  ),
  duplicates: defaulted(choice('duplicates', calendarQuestions.duplicates.options)),
  edited: defaulted(choice('edited', calendarQuestions.edited.options)),
  deleted: defaulted(choice('deleted', calendarQuestions.deleted.options)),
});
export type CalendarAnswers = z.output<typeof calendarAnswers>;

const eventsWithReasons = z.array(z.object({ title: z.string(), reason: z.string() }));

const importReport = z.object({
  /** The id for undoing the import. Null for a dry run, or if nothing changed. */
  importId: z.string().nullable(),
  created: z.number(),
  updated: z.number(),
  unchanged: z.number(),
  skipped: eventsWithReasons,
  /** Each is answered by the query parameter of its name, and is listed whether or not it has been. */
  questions: z.array(z.object({ name: calendarAnswers.keyof(), events: eventsWithReasons })),
  changes: z.array(
    z.object({
      title: z.string(),
      action: z.enum(['added', 'changed', 'removed']),
      dates: z.number(),
      fields: z.array(fieldChange),
    }),
  ),
});
export type ImportReport = z.output<typeof importReport>;

const service = 'content';
const access = 'content';
const scoped = z.object({ scope });

export const eventRoutes = {
  'GET /api/events': { service, access: 'public', query: eventFilter, list: event, canBeLong: true },
  'GET /api/events/:id': { service, access: 'public', response: event },
  /** Up to five events that are under way, then the next `limit`. */
  'GET /api/upcoming-events': {
    service,
    access: 'public',
    query: z.object({ limit: defaulted(wholeNumber('limit', 1, 100)) }),
    response: z.array(upcomingEvent),
  },
  'GET /api/next-meeting': { service, access: 'public', response: nextMeeting },
  'GET /api/events/export/:id': { service, access: 'public', stream: true },
  'GET /calendar.ics': { service, access: 'public', query: eventFilter.pick({ type: true }), stream: true },
  'GET /api/admin/events': { service, access, query: seriesFilter, list: listedSeries },
  'POST /api/admin/events': { service, access, body: newEvent, response: event, status: 201 },
  'PUT /api/admin/events/:id': { service, access, query: scoped, body: eventChanges, response: event },
  'DELETE /api/admin/events/:id': { service, access, query: scoped },
  /** Previews the dates of a new event or, with `id` and `scope`, a changed one. */
  'POST /api/admin/events/dates': {
    service,
    access,
    body: datesQuestion,
    response: nextDates,
    keepsCache: true,
  },
  'POST /api/admin/events/import': {
    service,
    // A file is compared with the whole calendar, its private events too.
    access: 'records',
    query: calendarAnswers.extend({ dryRun: defaulted(queryFlag('dryRun')) }),
    stream: true,
    response: importReport,
  },
} as const satisfies RouteList;
