import type { Answers } from '@cairn/contracts';
import type { Columns, Database } from '@cairn/runtime';
import { describeTally, type Tally } from '../counting/tally';
import type { VoteRow } from '../roll/votes.table';
import { listBallots } from './ballot-box';

interface Line {
  receipt: string;
  weight: string | null;
  cells: string[];
}

const formatAnswer = (answer: Answers[number]) =>
  Array.isArray(answer) ? answer.join('; ') : (answer ?? '');

const toPileLine = (receipt: string, pile: Tally[]): Line => ({
  receipt,
  weight: null,
  cells: pile.map(describeTally),
});

/** Each ballot by its receipt, then the totals of any pile whose ballots are not listed with their weights. */
export async function listPublished(database: Database, vote: VoteRow) {
  const { ballots, totals } = await listBallots(database, vote);
  const lines = ballots.map(({ receipt, weight, answers }): Line => ({
    receipt,
    weight,
    cells: answers.map(formatAnswer),
  }));
  if (totals) lines.push(toPileLine('The ballots above, with their weights', totals));
  if (vote.paperCount) lines.push(toPileLine('Envelopes, counted by the tellers', vote.paperCount));
  const columns: Columns<Line> = { Receipt: ({ receipt }) => receipt, Votes: ({ weight }) => weight };
  for (const [place, { text }] of vote.questions.entries())
    columns[`${place + 1}. ${text}`] = ({ cells }) => cells[place] ?? '';
  return { columns, lines };
}
