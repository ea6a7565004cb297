import type { Question, Threshold } from './vote-questions';
import { voteBases } from './votes.terms';

const describeTest = ({ of, moreThan = '1/2', atLeast }: Threshold) =>
  `${atLeast ? `at least ${atLeast}` : `more than ${moreThan}`} of ${of === 'all' ? 'all votes, cast or not' : `the ${voteBases[of]}`}`;

function describeWinning(question: Question) {
  if (question.type === 'budget') return 'It stands unless a majority of all votes reject it.';
  if (question.type === 'motion') {
    const { and, or } = question;
    return `It passes with ${describeTest(question)}${and ? `, and also ${describeTest(and)}` : ''}${or ? `, or else ${describeTest(or)}` : ''}.`;
  }
  const { seats, by, allowsWriteIns } = question;
  const rule = by === 'plurality' ? 'the most votes' : 'more than half of the votes cast';
  return `It fills ${seats === 1 ? 'one seat' : `${seats} seats`}, by ${rule}. ${allowsWriteIns ? 'Write-ins are allowed.' : 'It takes no write-ins.'}`;
}

export const describeRule = (question: Question) =>
  describeWinning(question) + (question.quorum ? ` It needs a quorum of ${question.quorum}.` : '');
