import { ApiError, type VoteResult } from '@cairn/contracts';
import type { Database } from '@cairn/runtime';
import { countQuestions } from '../counting/count';
import { formatVotes, sum } from '../counting/fractions';
import { measureRoll } from '../counting/quorum';
import { toTurnout } from '../proxies/door';
import { loadRoll } from '../proxies/presence';
import { listEntries, requireState, type EntryRow, type VoteRow } from '../roll/votes.table';
import { listBallots } from './ballot-box';

export const presentEntry = ({ id, kind, text, authorName, createdAt }: EntryRow) => ({
  id,
  kind,
  text,
  authorName,
  createdAt,
});

async function count(
  database: Database,
  vote: VoteRow,
  entries: EntryRow[],
): Promise<NonNullable<VoteRow['sealedResult']>> {
  const loaded = await loadRoll(database, requireState(vote, 'closed'));
  const { ballots, totals } = await listBallots(database, vote);
  const envelopes = loaded.roll.filter(({ isEnvelope }) => isEnvelope);
  const isCounted = envelopes.length === 0 || vote.paperCount !== null;
  const counted = {
    ballots: ballots.flatMap(({ answers, weight }) => (weight ? { answers, weight } : [])),
    piles: [totals, vote.paperCount].filter((pile) => pile !== null),
    rulings: entries.flatMap(({ text, decision }) => (decision ? { ...decision, text } : [])),
  };
  return {
    ...toTurnout(vote, loaded),
    // A part of the count could be taken for the result.
    questions: isCounted ? countQuestions(vote, measureRoll(loaded.roll, vote.countsExcluded), counted) : [],
    envelopes: {
      lots: envelopes.length,
      votes: formatVotes(sum(envelopes.map(({ weight }) => weight))),
      isCounted,
    },
  };
}

/** For a step that needs the whole count. */
export async function countVote(database: Database, vote: VoteRow) {
  const result = await count(database, vote, await listEntries(database, vote.id));
  if (!result.envelopes.isCounted) throw new ApiError(409, 'Enter the count of the paper ballots first.');
  return result;
}

/** A sealed result is read back, and never counted again. */
export async function readResult(database: Database, vote: VoteRow): Promise<VoteResult> {
  const { sealedResult, sealedAt, sealedBy } = vote;
  const entries = await listEntries(database, vote.id);
  const result = sealedResult ?? (await count(database, vote, entries));
  return { ...result, entries: entries.map(presentEntry), sealedAt, sealedBy };
}
