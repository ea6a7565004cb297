import { z } from 'zod';
import { choice, defaulted, flag, optional, paging, text } from '../base/fields';
import type { RouteList } from '../base/route';
import { answers } from './vote-questions';
import { voteResult } from './vote-results';
import { proxy, proxyFields } from './vote-tellers';
import { voteOutline } from './votes';
import { ballotWays } from './votes.terms';

/** From a mailed link or a paper ballot. An owner who has signed in needs none. */
const token = optional(text('Code', 255));

const voter = z.object({ voteId: text('voteId', 100), token });
export type Voter = z.output<typeof voter>;

const forLots = voter.extend({
  lotIds: z
    .array(text('lotIds', 100), 'lotIds must be a list of ids')
    .min(1, 'Choose at least one lot')
    .max(2000, 'Choose at most 2,000 lots'),
});
export type VoterLots = z.output<typeof forLots>;

const ballot = forLots.extend({
  answers,
  /** From the check. Sent again with the same answers, it gets the same receipts. It is never stored. */
  attempt: defaulted(text('attempt', 255).min(32, 'attempt must have at least 32 characters')),
  replaces: defaulted(flag('replaces')),
});

const onlineProxy = forLots.extend(proxyFields.shape);
export type OnlineProxy = z.output<typeof onlineProxy>;

const voterLot = z.object({
  lotId: z.string(),
  number: z.string(),
  address: z.string().nullable(),
  weight: z.string(),
  excludedBecause: z.string().nullable(),
  votedAt: z.string().nullable(),
  way: choice('Way', ballotWays).nullable(),
  proxy: proxy.pick({ holderName: true, kind: true, datedOn: true }).nullable(),
});
export type VoterLot = z.output<typeof voterLot>;

const voterView = z.object({
  vote: voteOutline,
  /** Whether it takes ballots online now. */
  isTakingBallots: z.boolean(),
  lots: z.array(voterLot),
  attempt: z.string(),
  /** Once it is sealed. */
  result: voteResult.nullable(),
  /** The published ballot with the `receipt` that was asked for. */
  found: answers.nullable(),
});
export type VoterView = z.output<typeof voterView>;

const receipts = z.array(z.object({ lotId: z.string(), number: z.string(), receipt: z.string() }));
export type Receipts = z.output<typeof receipts>;

const open = { service: 'content', access: 'public', keepsCache: true } as const;

export const ballotRoutes = {
  /** Every vote but the drafts, newest first. `lotsToVote` counts this owner's. */
  'GET /api/votes': {
    service: 'content',
    access: 'owner',
    query: paging,
    list: voteOutline.extend({ lotsToVote: z.int() }),
  },
  /** The published list, as CSV, once the vote is sealed. It is for owners and the board. */
  'GET /api/votes/:id/ballots': {
    service: 'content',
    access: 'public',
    query: z.object({ token }),
    stream: true,
  },

  /** Which vote a paper ballot's code is for. */
  'POST /api/ballots/find': {
    ...open,
    body: z.object({ token: text('Code', 255) }),
    response: z.object({ voteId: z.string() }),
  },
  'POST /api/ballots/check': {
    ...open,
    body: voter.extend({ receipt: optional(text('Receipt', 50)) }),
    response: voterView,
  },
  'POST /api/ballots': { ...open, body: ballot, response: receipts, status: 201 },
  'POST /api/proxies': { ...open, body: onlineProxy },
  'POST /api/proxies/revoke': { ...open, body: forLots },
} as const satisfies RouteList;
