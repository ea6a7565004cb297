import { foldName, type Question, type QuestionResult, type Ruling } from '@cairn/contracts';
import { createRenamer, decideElection } from './election';
import { formatVotes, Fraction, sayVotes } from './fractions';
import { decideMotion } from './motion';
import { checkQuorum, type RollSize } from './quorum';
import { addTallies, NAME, tallyAnswer, type Ballot, type Tally } from './tally';

interface Votes {
  ballots: Ballot[];
  /** Piles that are known only by their totals. Each has a tally for each question. */
  piles: Tally[][];
  rulings: Ruling[];
}

function renamePile(pile: Tally, rename: (name: string) => string) {
  const toKey = (key: string) => (key.startsWith(NAME) ? NAME + rename(key.slice(NAME.length)) : key);
  return addTallies(Object.entries(pile).map(([key, votes]) => ({ [toKey(key)]: votes })));
}

function listInForce(rulings: Ruling[], index: number) {
  const made = rulings.filter(({ question }) => question === index);
  return made.slice(made.findLastIndex(({ takesBack }) => takesBack) + 1);
}

/** Whether the chair's merges give some name more votes than the pile has valid ballots. */
export const isOvercounted = (pile: Tally[], rulings: Ruling[]) =>
  pile.some((tally, index) => {
    const rename = createRenamer(listInForce(rulings, index));
    const valid = new Fraction(tally.cast ?? 0).sub(tally.spoiled ?? 0);
    const merged = Object.entries(renamePile(tally, (name) => foldName(rename(name))));
    return merged.some(([key, votes = '0']) => key.startsWith(NAME) && valid.lt(votes));
  });

function tallyQuestion(question: Question, index: number, { ballots, piles, rulings }: Votes) {
  const rename = createRenamer(rulings);
  return addTallies([
    ...ballots.map(({ answers, weight }) => tallyAnswer(question, answers[index], weight, rename)),
    ...piles.map((pile) => renamePile(pile[index] ?? {}, rename)),
  ]);
}

function describeQuorum(size: RollSize, quorum: string | null) {
  const { exact, needed, isMet } = checkQuorum(size, quorum);
  const present = `Present: ${sayVotes(size.present)} of ${sayVotes(size.all)} votes.`;
  if (!quorum) return `${present} It needs no quorum.`;
  const whole = needed.equals(exact) ? '' : `, so it takes ${sayVotes(needed)}`;
  return `${present} The quorum is ${quorum}, which is ${sayVotes(exact)}${whole}. It is ${isMet ? 'met' : 'not met'}.`;
}

export function countQuestions(
  vote: { quorum: string | null; questions: Question[] },
  size: RollSize,
  votes: Votes,
) {
  return vote.questions.map((question, index): QuestionResult => {
    const rulings = listInForce(votes.rulings, index);
    const tally = tallyQuestion(question, index, { ...votes, rulings });
    // A budget stands with or without the meeting's quorum.
    const quorum = question.quorum ?? (question.type === 'budget' ? null : vote.quorum);
    const { needed, isMet } = checkQuorum(size, quorum);
    const decided =
      question.type === 'election'
        ? decideElection(question, tally, size, rulings)
        : decideMotion(question, tally, size, needed, rulings);
    const counted = {
      text: question.text,
      quorumMet: isMet,
      hasRulings: rulings.some(({ outcome, elected, merge }) => outcome ?? elected ?? merge),
      blank: formatVotes(new Fraction(tally.blank ?? 0)),
      ...decided,
    };
    if (isMet) return { ...counted, steps: [describeQuorum(size, quorum), ...decided.steps] };
    const undecided =
      question.type === 'election' ? { elected: [], tied: [], seatsLeft: question.seats } : { isTie: false };
    return {
      ...counted,
      ...undecided,
      outcome: 'no-quorum',
      steps: [describeQuorum(size, quorum), 'So nothing is decided.'],
    };
  });
}
