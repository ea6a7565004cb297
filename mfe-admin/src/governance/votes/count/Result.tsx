import {
  describeRule,
  rejectionChoices,
  voteChoices,
  voteOutcomes,
  toMixedNumber,
  formatList,
  type Question,
  type QuestionResult,
  type Vote,
  type VoteResult,
} from '@cairn/contracts';
import type { ReactNode } from 'react';

function listTotals(question: Question, { candidates, yes, no, abstain, spoiled, blank }: QuestionResult) {
  const choices = question.type === 'budget' ? rejectionChoices : voteChoices;
  const marked = candidates
    ? [
        ...candidates.map(({ name, votes, isWriteIn }) => [isWriteIn ? `${name} (write-in)` : name, votes]),
        ['Spoiled: too many names', spoiled],
      ]
    : [
        [choices.yes, yes],
        [choices.no, no],
        [choices.abstain, abstain],
      ];
  return [...marked, ['Blank', blank]];
}

function describeOutcome(question: Question, { outcome, elected = [], tied = [] }: QuestionResult) {
  if (outcome === 'no-quorum' || question.type === 'motion') return voteOutcomes[outcome];
  if (question.type === 'budget') return outcome === 'passed' ? 'It stands' : 'Rejected';
  const parts = [
    elected.length > 0 && `Elected: ${formatList(elected)}`,
    tied.length > 0 && `Tied: ${formatList(tied)}`,
  ];
  return parts.filter(Boolean).join('. ') || 'Nobody is elected';
}

interface ResultProps {
  vote: Vote;
  result: VoteResult;
  /** What can be done about one question. */
  children?: (counted: QuestionResult, place: number) => ReactNode;
}

export function Result({ vote, result, children }: ResultProps) {
  return result.questions.map((counted, place) => {
    const question = vote.questions[place] as Question;
    return (
      <div key={place} className="card stack vote-question">
        <h3>{`${place + 1}. ${question.text}`}</h3>
        <p className="vote-outcome">{describeOutcome(question, counted)}</p>
        <div className="vote-count">
          <dl>
            {listTotals(question, counted).map(([label, votes], row) => (
              <div key={row}>
                <dt>{label}</dt> <dd>{toMixedNumber(votes ?? '0')}</dd>
              </div>
            ))}
          </dl>
          <div className="muted">
            {[describeRule(question), ...counted.steps].map((step, row) => (
              <p key={row}>{step}</p>
            ))}
          </div>
        </div>
        {children?.(counted, place)}
      </div>
    );
  });
}
