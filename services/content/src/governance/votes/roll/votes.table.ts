import {
  ApiError,
  fullName,
  type Ruling,
  type Vote,
  type VoteEntry,
  type VoteResult,
  type VoteState,
} from '@cairn/contracts';
import {
  firstOrThrow,
  type Database,
  type SignedInCaller,
  type StoredRow,
  type Table,
  type Writer,
} from '@cairn/runtime';
import type { Tally } from '../counting/tally';

export interface VoteRow extends Omit<Vote, 'meeting'>, StoredRow {
  /** No closing time was chosen, so it moves with the meeting. */
  closesWithMeeting: boolean;
  /** The meeting at which it was first put. */
  adjournedFromId: string | null;
  /** The tellers' totals of the envelopes. */
  paperCount: Tally[] | null;
  sealedAt: string | null;
  sealedBy: string | null;
  sealedResult: Omit<VoteResult, 'entries' | 'sealedAt' | 'sealedBy'> | null;
}

const unseen = { isPublic: () => false, isNeverShown: true } as const;

export const votes: Table<VoteRow> = {
  name: 'content.votes',
  kind: 'vote',
  notFound: 'Vote not found',
  ...unseen,
  // The driver would send a list as a Postgres array.
  derive: ({ questions, exclusions, paperCount }) =>
    Object.fromEntries(
      Object.entries({ questions, exclusions, paperCount }).flatMap(([name, list]) =>
        list ? [[name, JSON.stringify(list)]] : [],
      ),
    ),
};

export type EntryRow = VoteEntry & StoredRow & { voteId: string; decision: Omit<Ruling, 'text'> | null };

export const voteEntries: Table<EntryRow> = {
  name: 'content.vote_entries',
  kind: 'vote-entry',
  notFound: 'Entry not found',
  ...unseen,
  guard({ before }) {
    if (before) throw new ApiError(409, 'Rulings and amendments are on record for good.');
  },
};

export const allVotes = (database: Database) => database<VoteRow>(votes.name).whereNull('deletedAt');

export const getVote = (database: Database, id: string) =>
  firstOrThrow(votes, allVotes(database).where({ id }));

/** Ballots share this lock, so closing the vote waits for those under way, and none comes after. */
export const holdVote = (transaction: Database, id: string) =>
  firstOrThrow(votes, allVotes(transaction).where({ id }).forShare());

const WHY_NOT: Record<VoteState, string> = {
  draft: 'This vote has not been opened.',
  open: 'This vote is still open. Nobody sees totals before it is closed.',
  closed: 'This vote has closed.',
  sealed: 'This vote’s result is sealed. Add an amendment instead.',
  cancelled: 'This vote was cancelled.',
};

export function requireState(vote: VoteRow, ...states: VoteState[]) {
  if (!states.includes(vote.state)) throw new ApiError(409, WHY_NOT[vote.state]);
  return vote;
}

export const isTakingBallots = ({ state, closesAt }: VoteRow) =>
  state === 'open' && Date.now() < Date.parse(closesAt);

export const listEntries = (database: Database, voteId: string) =>
  database<EntryRow>(voteEntries.name).where({ voteId }).orderBy(['createdAt', 'id']);

export const addEntry = (
  writer: Writer,
  { actor }: SignedInCaller,
  fields: Pick<EntryRow, 'voteId' | 'kind' | 'text'> & Partial<EntryRow>,
) =>
  writer.create(voteEntries, { ...fields, authorName: fullName(actor), createdAt: new Date().toISOString() });
