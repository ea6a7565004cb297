import { z } from 'zod';
import { calendarDate, choice, defaulted, flag, paging, text, wholeNumber } from '../base/fields';
import type { RouteList } from '../base/route';
import { answers, voteCount } from './vote-questions';
import { voteEntry, voteResult } from './vote-results';
import { chosenLotId as lotId, vote, voteReason } from './votes';
import { ballotWays, proxyKinds, proxyStates } from './votes.terms';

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
  /** While the vote is open: whom the register now gives for the record date, if they are others. */
  registerOwners: z.array(z.string()).nullable(),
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

export const voteAmendment = z.object({ text: text('Amendment', 2000) });

export const voteMinutes = z.object({ meetingNoteId: text('Minutes', 100, 'Choose the minutes') });

const read = { service: 'content', access: 'records' } as const;
const change = { ...read, keepsCache: true } as const;

export const tellerRoutes = {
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
  /** Takes back a paper ballot or an envelope that was entered by mistake, or gives the lot its `registerOwners`. */
  'POST /api/admin/votes/:id/corrections': {
    ...change,
    body: voteReason.extend({
      lotId,
      owners: defaulted(z.array(text('An owner’s name', 1000), 'owners must be a list of names')),
    }),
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
} as const satisfies RouteList;
