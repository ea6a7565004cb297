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
import { answers, newQuestion, question, share, voteCount } from './vote-questions';
import { turnout, voteEntry, voteResult } from './vote-results';
import { ballotWays, coOwnerRules, proxyKinds, proxyStates, voteStates } from './votes.terms';

const state = choice('State', voteStates);
const coOwnerRule = choice('coOwnerRule', coOwnerRules);
const lotId = text('lotId', 100, 'Choose a lot');
const closesAt = instant('Closing time', 'end of day');

const exclusion = z.object({
  lotId,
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

const vote = voteOutline.extend({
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

export const proxy = z.object({
  id: z.string(),
  lotId: z.string(),
  lotNumber: z.string(),
  holderName: z.string(),
  kind: choice('Kind', proxyKinds),
  datedOn: z.string(),
  source: z.enum(['online', 'paper']),
  state: choice('State', proxyStates),
  isHolderPresent: z.boolean(),
});
export type VoteProxy = z.output<typeof proxy>;

export const proxyFields = z.object({
  holderName: text('Holder’s name', 255),
  kind: defaulted(choice('Kind', proxyKinds)),
  /** For a directed proxy. A secret vote stores none: its directions stay on the paper. */
  answers: defaulted(answers),
});

export const paperProxy = proxyFields.extend({
  lotId,
  datedOn: calendarDate('Date on the proxy'),
  /** The holder's `key` in the door list, to tell two owners of one name apart. */
  holderKey: defaulted(text('holderKey', 300)),
});
export type PaperProxy = z.output<typeof paperProxy>;

const rollLot = z.object({
  lotId: z.string(),
  number: z.string(),
  address: z.string().nullable(),
  weight: z.string(),
  owners: z.array(z.object({ key: z.string(), name: z.string() })),
  excludedBecause: z.string().nullable(),
  votedAt: z.string().nullable(),
  way: choice('Way', ballotWays).nullable(),
  isEnvelope: z.boolean(),
  presence: z.enum(['ballot', 'person', 'proxy']).nullable(),
  /** The one that stands, or one of those that are disputed. */
  proxy: proxy.nullable(),
  /** Only once a vote that is not secret has closed. */
  answers: answers.nullable(),
});
export type RollLot = z.output<typeof rollLot>;

const byProxy = defaulted(flag('byProxy'));

export const paperBallot = z.object({
  lotId,
  answers: defaulted(answers),
  /** In place of `answers`, where co-owners disagree. `share` is each one's part of the lot. */
  coOwners: defaulted(
    z
      .array(z.object({ share: defaulted(voteCount('Share')), answers }), 'coOwners must be a list')
      .min(2, 'Give at least two co-owners')
      .max(20),
  ),
  /** Cast by the holder of the lot's proxy, who must be checked in. */
  byProxy,
  /** The owner takes back their earlier ballot, where the vote allows that. */
  replaces: defaulted(flag('replaces')),
});
export type PaperBallot = z.output<typeof paperBallot>;

const counted = (label: string) => defaulted(voteCount(label));
export const paperCount = z.object({
  /** One for each question. What is left of the envelopes' votes is blank. */
  questions: z
    .array(
      z.object({
        yes: counted('Yes'),
        no: counted('No'),
        abstain: counted('Abstain'),
        /** For an election: the ballots with any name on them, those with too many included. */
        cast: counted('Ballots marked'),
        spoiled: counted('Spoiled'),
        candidates: defaulted(
          z.array(z.object({ name: text('Name', 100), votes: voteCount('Votes') })).max(200),
        ),
      }),
      'questions must be a list',
    )
    .max(30),
});
export type PaperCount = z.output<typeof paperCount>;

const names = (label: string) => z.array(text(label, 100), `${label} must be a list of names`).max(60);

export const ruling = z.object({
  /** What the chair decided, and why. By itself it is only recorded. */
  text: text('Ruling', 2000),
  /** The question's place, from 0, for any of the next four. */
  question: defaulted(wholeNumber('question', 0, 29)),
  /** Settles a tie between yes and no. */
  outcome: defaulted(choice('Outcome', { passed: 'Passed', failed: 'Failed' })),
  /** Settles a tie for the last seats. */
  elected: defaulted(names('elected')),
  /** Counts write-ins as one person. */
  merge: defaulted(
    z.object(
      { names: names('merge').min(1, 'Choose a write-in'), into: text('Name', 100) },
      'merge must have names and into',
    ),
  ),
  /** Sets aside the earlier rulings on the question. They stay on record. */
  takesBack: defaulted(z.literal(true, 'takesBack must be true')),
  /** Of two proxies with one date, the one that stands. */
  proxyId: defaulted(text('proxyId', 100)),
});
export type Ruling = z.output<typeof ruling>;

export const adjournment = z.object({
  eventId: text('Meeting', 100, 'Choose the meeting that it is adjourned to'),
  closesAt: defaulted(closesAt),
  /** Where the bylaws lower it for an adjourned meeting. */
  quorum: defaulted(share('Quorum')),
  /** Multiplies the vote's quorum and each question's own, such as "1/2". */
  quorumTimes: defaulted(share('Part of the quorum')),
});
export type Adjournment = z.output<typeof adjournment>;

export const voteAmendment = z.object({ text: text('Amendment', 2000) });

export const voteMinutes = z.object({ meetingNoteId: text('Minutes', 100, 'Choose the minutes') });

export const voteReason = z.object({ reason: text('Reason', 2000) });

const attendee = z.object({
  /** An owner's id, `holder:` and a digest of a name, or `lot:` and the id of a lot with no owner on record. */
  key: z.string(),
  name: z.string(),
  lots: z.array(
    z.object({
      lotId: z.string(),
      number: z.string(),
      address: z.string().nullable(),
      weight: z.string(),
      hasVoted: z.boolean(),
      isExcluded: z.boolean(),
    }),
  ),
  proxies: z.array(proxy.pick({ lotId: true, lotNumber: true, kind: true })),
  isPresent: z.boolean(),
});
export type Attendee = z.output<typeof attendee>;

/** Of two changes for one person, the later `at` holds, in whatever order and however often they arrive. */
const checkIns = z.object({
  /** From the door's answer. With it, changes that arrive after an adjournment are refused. */
  meetingId: defaulted(text('meetingId', 100)),
  changes: z
    .array(
      z.object({ key: text('key', 300), isPresent: flag('isPresent'), at: defaulted(instant('at')) }),
      'changes must be a list',
    )
    .max(2000, 'Send at most 2,000 changes at a time'),
});
export type CheckIns = z.output<typeof checkIns>;

const doorVote = voteOutline.pick({ id: true, title: true, meeting: true, state: true });
/** `now` is the server's clock, for phones whose own is wrong. */
const door = z.object({
  vote: doorVote,
  meetingId: z.string(),
  turnout,
  attendees: z.array(attendee),
  now: z.string(),
});
export type Door = z.output<typeof door>;

const read = { service: 'content', access: 'records' } as const;
const change = { ...read, keepsCache: true } as const;
const step = { ...change, response: vote } as const;
const atDoor = { ...change, access: 'door' } as const;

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
  /** Makes the result final, and shows it to owners. */
  'POST /api/admin/votes/:id/seal': step,

  /** For a draft, the roll that opening it now would freeze. */
  'GET /api/admin/votes/:id/roll': { ...read, query: paging, list: rollLot },
  'GET /api/admin/votes/:id/entries': { ...read, response: z.array(voteEntry) },
  /** 409 until the vote has closed. */
  'GET /api/admin/votes/:id/result': { ...read, response: voteResult },

  'POST /api/admin/votes/:id/paper-ballots': {
    ...change,
    body: paperBallot,
    response: z.object({ lotId: z.string() }),
    status: 201,
  },
  /** For a secret vote: the lot has voted, and its ballot is counted with the other envelopes. */
  'POST /api/admin/votes/:id/envelopes': {
    ...change,
    body: z.object({ lotId, byProxy }),
    response: z.object({ lotId: z.string() }),
    status: 201,
  },
  /** Takes back a paper ballot or an envelope that was entered by mistake. */
  'POST /api/admin/votes/:id/corrections': {
    ...change,
    body: voteReason.extend({ lotId }),
    response: voteEntry,
    status: 201,
  },
  'PUT /api/admin/votes/:id/paper-count': { ...change, body: paperCount, response: voteResult },

  'GET /api/admin/votes/:id/proxies': { ...read, query: paging, list: proxy },
  'POST /api/admin/votes/:id/proxies': { ...change, body: paperProxy, response: proxy, status: 201 },
  'POST /api/admin/votes/:id/proxies/revoke': { ...change, body: z.object({ lotId }) },

  'POST /api/admin/votes/:id/rulings': { ...change, body: ruling, response: voteEntry, status: 201 },
  'POST /api/admin/votes/:id/amendments': {
    ...change,
    body: voteAmendment,
    response: voteEntry,
    status: 201,
  },
  /** Adds a sealed result to minutes, as one motion for each question. */
  'POST /api/admin/votes/:id/minutes': {
    ...read,
    body: voteMinutes,
    response: vote,
  },

  /** The open votes that belong to a meeting. */
  'GET /api/admin/doors': { ...atDoor, query: paging, list: doorVote },
  'GET /api/admin/votes/:id/door': { ...atDoor, response: door },
  'GET /api/admin/votes/:id/turnout': { ...atDoor, response: turnout },
  'POST /api/admin/votes/:id/check-ins': { ...atDoor, body: checkIns, response: turnout },
} as const satisfies RouteList;
