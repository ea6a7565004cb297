import type { Question, QuestionResult, Ruling } from '@cairn/contracts';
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

function tallyQuestion(question: Question, index: number, { ballots, piles, rulings }: Votes) {
  const rename = createRenamer(rulings);
  const toKey = (key: string) => (key.startsWith(NAME) ? NAME + rename(key.slice(NAME.length)) : key);
  return addTallies([
    ...ballots.map(({ answers, weight }) => tallyAnswer(question, answers[index], weight, rename)),
    ...piles.flatMap((pile) =>
      Object.entries(pile[index] ?? {}).map(([key, votes]) => ({ [toKey(key)]: votes })),
    ),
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
    const made = votes.rulings.filter((ruling) => ruling.question === index);
    const rulings = made.slice(made.findLastIndex(({ takesBack }) => takesBack) + 1);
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
