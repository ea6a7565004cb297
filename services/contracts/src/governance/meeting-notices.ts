import { z } from 'zod';
import {
  calendarDate,
  changesTo,
  choice,
  defaulted,
  flag,
  instant,
  optional,
  paging,
  stored,
  text,
  wholeNumber,
} from '../base/fields';
import { mailStates } from '../people/mailings.terms';
import { MAX_NOTICE_DAYS, noticeKinds, noticeNeeds } from './meeting-notices.terms';
import { lotReach, noticeLetters, noticeLot, printOptions } from './notice-lots';
import type { RouteList } from '../base/route';

export const newNoticeRule = z.object({
  name: text('Name', 100),
  leastDays: wholeNumber('Fewest days before', 0, MAX_NOTICE_DAYS),
  mostDays: optional(wholeNumber('Most days before', 0, MAX_NOTICE_DAYS)),
});

const noticeRuleChanges = changesTo(newNoticeRule);

const rule = z.object({ name: z.string(), leastDays: z.number(), mostDays: z.number().nullable() });
const noticeRule = stored.extend(rule.shape);
export type NoticeRule = z.output<typeof noticeRule>;

const kind = choice('Kind', noticeKinds);
const state = choice('State', mailStates);

const meeting = z.object({
  title: z.string(),
  eventDate: z.string(),
  endDate: z.string().nullable(),
  allDay: z.boolean(),
  location: z.string().nullable(),
});
export type NoticedMeeting = z.output<typeof meeting>;

/** The notice's content, copied so that later edits cannot alter it. */
const posting = z.object({
  kind,
  association: z.string(),
  meeting: meeting.extend({
    description: z.string(),
    format: z.literal('markdown').optional(),
    agenda: z.string().nullable(),
  }),
  subject: z.string(),
  /** The opening of `words`. */
  lead: z.string(),
  words: z.string(),
  documents: z.array(z.object({ name: z.string(), size: z.number(), url: z.string() })),
  /** Where to read more. */
  url: z.string(),
});
export type NoticePosting = z.output<typeof posting>;

const listedNotice = z.object({
  id: z.string(),
  kind,
  meeting,
  givenAt: z.string(),
  givenBy: z.string(),
  isByLot: z.boolean(),
});
export type ListedNotice = z.output<typeof listedNotice>;

/** The notice status of one date of a meeting. */
const noticeStanding = z.object({
  eventId: z.string(),
  meeting,
  rule: rule.nullable(),
  countdown: z
    .object({ phase: z.enum(['early', 'open', 'late']), daysLeft: z.number(), text: z.string() })
    .nullable(),
  need: choice('Need', noticeNeeds).nullable(),
});
export type NoticeStanding = z.output<typeof noticeStanding>;

/** 'post' is for those who cannot be mailed. 'none' have no mailing address either. */
const ways = z.object({ email: z.number(), post: z.number(), none: z.number() });

/**
 * `declined` have turned off email about meetings, and are sent nothing. Early records did not count them. With
 * `lots`, the other counts are of residents who own none.
 */
const reach = ways.extend({ declined: z.number().optional(), lots: lotReach.optional() });
export type NoticeReach = z.output<typeof reach>;

const noticePreview = noticeStanding.extend({
  updatedAt: z.string(),
  isDeleted: z.boolean(),
  /** What giving notice now would say. When it is null, `refusal` says why. */
  posting: posting.nullable(),
  refusal: z.string().nullable(),
  reach,
  boardOnlyDocuments: z.number(),
  /** Newest first. */
  given: z.array(listedNotice),
});
export type NoticePreview = z.output<typeof noticePreview>;

/** The only part of a record that can change. */
export const noticeNotes = z.object({
  pinnedOn: optional(calendarDate('Sheet pinned up on')),
  lettersPostedOn: optional(calendarDate('Letters mailed on')),
});
const run = defaulted(wholeNumber('run', 1, 100_000));
/** With `run`, `lettersPostedOn` is about that print run. */
const noteChanges = changesTo(noticeNotes).extend({ run });
export type NoticeNoteChanges = z.output<typeof noteChanges>;

const note = z.object({ on: z.string(), notedBy: z.string(), notedAt: z.string() });
export type NoticeNote = z.output<typeof note>;

const printRun = z.object({
  preparedAt: z.string(),
  preparedBy: z.string(),
  letters: z.number(),
  mailed: note.nullable(),
});
export type PrintRun = z.output<typeof printRun>;

const meetingNotice = listedNotice.extend({
  updatedAt: z.string(),
  /** Null once the event is gone for good. */
  eventId: z.string().nullable(),
  announcementId: z.string(),
  posting,
  rule: rule.nullable(),
  reach,
  /** How many mails are in each state, those to residents since deleted included. */
  outcomes: z.partialRecord(state, z.number()),
  /** How many of its recipients have since been deleted. */
  erased: z.number(),
  /** The next notice of the same meeting. */
  followedById: z.string().nullable(),
  pinned: note.nullable(),
  lettersPosted: note.nullable(),
  /** The letters to lots. The first is run 1. */
  printRuns: z.array(printRun),
});
export type MeetingNotice = z.output<typeof meetingNotice>;

/** A resident as they were on the list when notice was given. */
const noticeRecipient = z.object({
  subscriberId: z.string(),
  way: ways.keyof(),
  name: z.string().nullable(),
  email: z.string().nullable(),
  address: z.string().nullable(),
  phone: z.string().nullable(),
  outcome: state.nullable(),
  outcomeAt: z.string().nullable(),
  refusal: z.string().nullable(),
});
export type NoticeRecipient = z.output<typeof noticeRecipient>;

const noticeLabel = noticeRecipient.pick({ subscriberId: true, name: true, address: true });
export type NoticeLabel = z.output<typeof noticeLabel>;

const service = 'content';
const access = 'residents';

export const meetingNoticeRoutes = {
  'GET /api/admin/notice-rules': { service, access, query: paging, list: noticeRule },
  'POST /api/admin/notice-rules': { service, access, body: newNoticeRule, response: noticeRule, status: 201 },
  'PUT /api/admin/notice-rules/:id': { service, access, body: noticeRuleChanges, response: noticeRule },
  'DELETE /api/admin/notice-rules/:id': { service, access },
  /** The meetings that wait for a notice, most pressing first. */
  'GET /api/admin/notices-due': { service, access, response: z.array(noticeStanding) },
  /** The notices of coming meetings that have letters which are not noted as mailed. */
  'GET /api/admin/letters-due': {
    service,
    access,
    response: z.array(listedNotice.extend({ letters: z.number() })),
  },
  'GET /api/admin/events/:id/notice': { service, access, response: noticePreview },
  /** `updatedAt` is the preview's. Repeated on the same day with nothing changed, it returns the same notice. */
  'POST /api/admin/events/:id/notice': {
    service,
    access,
    body: z.object({ updatedAt: defaulted(instant('updatedAt')) }),
    response: meetingNotice,
    status: 201,
  },
  'GET /api/admin/meeting-notices': { service, access, query: paging, list: listedNotice },
  'GET /api/admin/meeting-notices/:id': { service, access, response: meetingNotice },
  'GET /api/admin/meeting-notices/:id/recipients': { service, access, query: paging, list: noticeRecipient },
  /** Those whom its email did not reach, with the name and address that the list has now. */
  'GET /api/admin/meeting-notices/:id/labels': { service, access, query: paging, list: noticeLabel },
  /** Each owner of each lot on the day, the way, and what came of it. */
  'GET /api/admin/meeting-notices/:id/lots': { service, access, query: paging, list: noticeLot },
  /** What is left to print. */
  'GET /api/admin/meeting-notices/:id/letters': { service, access, response: noticeLetters },
  /** Adds a print run of the letters that are due, if any. `includesWaiting` adds owners whose mail is held up. */
  'POST /api/admin/meeting-notices/:id/letters': {
    service,
    access,
    body: z.object({ includesWaiting: defaulted(flag('includesWaiting')) }),
    response: meetingNotice,
    keepsCache: true,
  },
  /** One print run, the first by default, for #10 window envelopes. */
  'GET /api/admin/meeting-notices/:id/letters/pdf': {
    service,
    access,
    query: printOptions.extend({ run }),
    stream: true,
    deadlineMs: 60_000,
  },
  'PUT /api/admin/meeting-notices/:id': {
    service,
    access,
    body: noteChanges,
    response: meetingNotice,
    keepsCache: true,
  },
} as const satisfies RouteList;
