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
import type { RouteList } from '../base/route';
import { newQuestion, question, share } from './vote-questions';
import { coOwnerRules, voteStates } from './votes.terms';

const state = choice('State', voteStates);
const coOwnerRule = choice('coOwnerRule', coOwnerRules);
export const chosenLotId = text('lotId', 100, 'Choose a lot');
const closesAt = instant('Closing time', 'end of day');

const exclusion = z.object({
  lotId: chosenLotId,
  reason: text('Reason', 500),
  /** For a lot of the association's own, whose vote is split as the others vote. */
  followsOthers: defaulted(flag('followsOthers')),
});

export const newVote = z.object({
  title: text('Title', 255),
  description: optional(text('Description', 10_000)),
  /** The meeting that it belongs to. Without one there is no door, and there are no proxies. */
  eventId: optional(text('Meeting', 100)),
  /** For ballots online. The default is the end of the meeting's day, or else 30 days from now. */
  closesAt: defaulted(closesAt),
  secret: defaulted(flag('secret')),
  quorum: optional(share('Quorum')),
  /** Whose lots they are on this day vote. The default is the day that the vote opens. */
  recordOn: optional(calendarDate('Record date')),
  /** For bylaws with no record date: a lot's vote passes to its buyer. */
  followsSales: defaulted(flag('followsSales')),
  allowsReplacing: defaulted(flag('allowsReplacing')),
  coOwnerRule: defaulted(coOwnerRule),
  allowsProxies: defaulted(flag('allowsProxies')),
  proxyMonths: defaulted(wholeNumber('Months that a proxy lasts', 1, 120)),
  mostProxies: optional(wholeNumber('Most proxies for one holder', 1, 10_000)),
  exclusions: defaulted(
    z.array(exclusion, 'exclusions must be a list').max(5000, 'At most 5,000 lots can be excluded'),
  ),
  /** Whether excluded lots still count among "all votes", and so toward the size of the quorum. */
  countsExcluded: defaulted(flag('countsExcluded')),
  questions: z
    .array(newQuestion, 'Questions must be a list')
    .min(1, 'Add at least one question')
    .max(30, 'A vote can have at most 30 questions'),
});
export type NewVote = z.output<typeof newVote>;
const voteChanges = changesTo(newVote);
export type VoteChanges = z.output<typeof voteChanges>;

/** What owners see of a vote. */
export const voteOutline = z.object({
  id: z.string(),
  title: z.string(),
  description: z.string().nullable(),
  state,
  meeting: z
    .object({
      id: z.string(),
      title: z.string(),
      eventDate: z.string(),
      allDay: z.boolean(),
      location: z.string().nullable(),
    })
    .nullable(),
  closesAt: z.string(),
  secret: z.boolean(),
  quorum: z.string().nullable(),
  recordOn: z.string().nullable(),
  allowsReplacing: z.boolean(),
  allowsProxies: z.boolean(),
  questions: z.array(question),
});
export type VoteOutline = z.output<typeof voteOutline>;

export const vote = voteOutline.extend({
  ...stored.shape,
  eventId: z.string().nullable(),
  followsSales: z.boolean(),
  coOwnerRule,
  proxyMonths: z.int(),
  mostProxies: z.int().nullable(),
  exclusions: z.array(
    z.object({ lotId: z.string(), reason: z.string(), followsOthers: z.boolean().optional() }),
  ),
  countsExcluded: z.boolean(),
  openedAt: z.string().nullable(),
  closedAt: z.string().nullable(),
  /** The minutes that have its result as motions. */
  meetingNoteId: z.string().nullable(),
});
export type Vote = z.output<typeof vote>;

export const adjournment = z.object({
  eventId: text('Meeting', 100, 'Choose the meeting that it is adjourned to'),
  closesAt: defaulted(closesAt),
  /** Where the bylaws lower it for an adjourned meeting. */
  quorum: defaulted(share('Quorum')),
  /** Multiplies the vote's quorum and each question's own, such as "1/2". */
  quorumTimes: defaulted(share('Part of the quorum')),
});
export type Adjournment = z.output<typeof adjournment>;

export const voteReason = z.object({ reason: text('Reason', 2000) });

const read = { service: 'content', access: 'records' } as const;
const change = { ...read, keepsCache: true } as const;
const step = { ...change, response: vote } as const;

export const voteRoutes = {
  'GET /api/admin/votes': {
    ...read,
    query: paging.extend({ state: defaulted(state), eventId: defaulted(text('eventId', 100)) }),
    list: vote,
  },
  'GET /api/admin/votes/:id': { ...read, response: vote },
  'POST /api/admin/votes': { ...step, body: newVote, status: 201 },
  /** Once it is open, only `closesAt` can change. */
  'PUT /api/admin/votes/:id': { ...step, body: voteChanges },
  /** Only a draft. */
  'DELETE /api/admin/votes/:id': change,

  /** Freezes the questions and the roll. Unless `notify=false`, it mails owners their links. */
  'POST /api/admin/votes/:id/open': {
    ...step,
    query: z.object({ notify: defaulted(z.stringbool('notify must be true or false')) }),
  },
  /** Mails the lots that have not voted, at most once a day. */
  'POST /api/admin/votes/:id/reminders': {
    ...change,
    response: z.object({ mailboxes: z.int() }),
    status: 202,
  },
  'POST /api/admin/votes/:id/adjourn': { ...step, body: adjournment },
  'POST /api/admin/votes/:id/cancel': { ...step, body: voteReason },
  'POST /api/admin/votes/:id/close': step,
  /** Makes the result final, and shows it to owners. It is refused unless the result has that many `entries`. */
  'POST /api/admin/votes/:id/seal': {
    ...step,
    query: z.object({ entries: defaulted(wholeNumber('entries', 0, 1_000_000)) }),
  },
} as const satisfies RouteList;
