import type { Answers } from '@cairn/contracts';
import type { Database } from '@cairn/runtime';
import { addTallies, tallyAnswer, type Tally } from '../counting/tally';
import { rollOf, type RollRow } from '../roll/roll';
import type { VoteRow } from '../roll/votes.table';

/**
 * A secret vote's ballots, with no lot, time or order: one row, rewritten in the order of the random receipts. A
 * weight could name its lot, so where weights differ the ballots carry none, and the box keeps running `totals`.
 */
const BOXES = 'content.ballot_boxes';

interface CastBallot {
  receipt: string;
  answers: Answers;
  weight: string | null;
}

const boxOf = (database: Database, voteId: string) =>
  database<{ voteId: string; ballots: string[]; totals: Tally[] | null }>(BOXES).where({ voteId });

export function openBox(transaction: Database, vote: VoteRow, roll: RollRow[]) {
  const weights = new Set(
    roll.filter(({ excludedBecause }) => excludedBecause === null).map(({ weight }) => weight),
  );
  const totals = weights.size > 1 ? JSON.stringify(vote.questions.map(() => ({}))) : null;
  return transaction(BOXES).insert({ voteId: vote.id, totals });
}

const encode = ({ receipt, answers, weight }: CastBallot) => JSON.stringify([receipt, answers, weight]);

function decode(stored: string): CastBallot {
  const [receipt, answers, weight] = JSON.parse(stored) as [string, Answers, string | null];
  return { receipt, answers, weight };
}

export async function dropInBox(
  transaction: Database,
  { id, questions }: VoteRow,
  cast: (CastBallot & { weight: string })[],
) {
  const { totals } = (await boxOf(transaction, id).forUpdate().first('totals')) ?? {};
  const added = cast.map((ballot) => encode({ ...ballot, weight: totals ? null : ballot.weight }));
  const sums = questions.map((question, place) =>
    addTallies([
      totals?.[place] ?? {},
      ...cast.map(({ answers, weight }) => tallyAnswer(question, answers[place], weight)),
    ]),
  );
  await transaction.raw(
    `update ${BOXES} set ballots = array(select ballot from unnest(ballots || ?::text[]) ballot order by ballot collate "C"), totals = ?
      where "voteId" = ?`,
    [added, totals ? JSON.stringify(sums) : null, id],
  );
}

/** Every ballot but those in envelopes, by receipt. */
export async function listBallots(database: Database, { id, secret }: VoteRow) {
  if (secret) {
    const { ballots = [], totals = null } = (await boxOf(database, id).first()) ?? {};
    return { ballots: ballots.map(decode), totals };
  }
  const rows = rollOf(database, id).whereNotNull('receipt').orderByRaw('receipt collate "C"');
  return { ballots: await rows.select<CastBallot[]>('receipt', 'answers', 'weight'), totals: null };
}
