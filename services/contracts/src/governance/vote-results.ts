import { z } from 'zod';
import { choice } from '../base/fields';
import { voteEntryKinds, voteOutcomes } from './votes.terms';

// Numbers of votes are exact text, such as "12", "50.4" or "1/3".

const quorumStanding = z.object({
  /** Null if none was set. */
  quorum: z.string().nullable(),
  /** The votes of which the quorum is a share. */
  all: z.string(),
  present: z.string(),
  needed: z.string(),
  quorumMet: z.boolean(),
});

export const turnout = quorumStanding.extend({
  lots: z.int(),
  lotsPresent: z.int(),
  lotsVoted: z.int(),
  /** Of those present, by how. A lot counts in the first that applies. */
  byBallot: z.int(),
  inPerson: z.int(),
  byProxy: z.int(),
  /** The fewest further lots that would make a quorum. */
  lotsNeeded: z.int(),
  disputedProxies: z.int(),
});
export type Turnout = z.output<typeof turnout>;

const questionResult = z.object({
  text: z.string(),
  outcome: choice('Outcome', voteOutcomes),
  quorumMet: z.boolean(),
  cast: z.string(),
  blank: z.string(),
  /** For a yes-or-no question. */
  yes: z.string().optional(),
  no: z.string().optional(),
  abstain: z.string().optional(),
  /** Yes and no are level and nothing else fails it, so the chair may rule. */
  isTie: z.boolean().optional(),
  /** For an election. `spoiled` marked more names than there are seats. */
  elected: z.array(z.string()).optional(),
  tied: z.array(z.string()).optional(),
  seatsLeft: z.int().optional(),
  spoiled: z.string().optional(),
  candidates: z.array(z.object({ name: z.string(), votes: z.string(), isWriteIn: z.boolean() })).optional(),
  /** A ruling of the chair applies to it. */
  hasRulings: z.boolean(),
  /** The arithmetic, in sentences. */
  steps: z.array(z.string()),
});
export type QuestionResult = z.output<typeof questionResult>;

export const voteEntry = z.object({
  id: z.string(),
  kind: choice('Kind', voteEntryKinds),
  text: z.string(),
  authorName: z.string(),
  createdAt: z.string(),
});
export type VoteEntry = z.output<typeof voteEntry>;

export const voteResult = turnout.extend({
  questions: z.array(questionResult),
  /** Sealed envelopes, whose ballots are counted apart. Until they are, `questions` is empty. */
  envelopes: z.object({ lots: z.int(), votes: z.string(), isCounted: z.boolean() }),
  /** The rulings and amendments. The board also gets the tellers' corrections and the rest. */
  entries: z.array(voteEntry),
  sealedAt: z.string().nullable(),
  sealedBy: z.string().nullable(),
});
export type VoteResult = z.output<typeof voteResult>;
