import { foldName, type Answers, type Question } from '@cairn/contracts';
import { formatVotes, Fraction } from './fractions';

/**
 * One question's votes, as exact text, under `yes`, `no`, `abstain`, `blank`, `spoiled`, `cast` and `name:` with a
 * name. Tallies of separate piles add up.
 */
export type Tally = Partial<Record<string, string>>;

export interface Ballot {
  answers: Answers;
  weight: string;
}

export const NAME = 'name:';

/** Names come first. */
const ORDER = ['yes', 'no', 'abstain', 'spoiled', 'blank', 'cast'];

export const describeTally = (tally: Tally) =>
  Object.entries(tally)
    .sort(([a], [b]) => ORDER.indexOf(a) - ORDER.indexOf(b))
    .map(([key, votes = '0']) => `${key.replace(NAME, '')}: ${formatVotes(new Fraction(votes))}`)
    .join('; ');

export function addTallies(tallies: Tally[]): Tally {
  const total = new Map<string, Fraction>();
  for (const tally of tallies)
    for (const [key, votes = '0'] of Object.entries(tally))
      total.set(key, new Fraction(votes).add(total.get(key) ?? 0));
  // Sorted, so that a stored tally keeps nothing of the order in which its ballots came.
  return Object.fromEntries(
    [...total].sort(([a], [b]) => (a < b ? -1 : 1)).map(([key, votes]) => [key, votes.toFraction()]),
  );
}

/** `rename` applies the chair's rulings, so that two spellings on one ballot count once. */
export function tallyAnswer(
  question: Question,
  answer: Answers[number] | undefined,
  weight: string,
  rename = (name: string) => name,
): Tally {
  if (!answer?.length) return { blank: weight };
  if (typeof answer === 'string')
    return answer === 'abstain' ? { abstain: weight } : { [answer]: weight, cast: weight };
  const names = new Map(answer.map(rename).map((name) => [foldName(name), name]));
  if (question.type === 'election' && names.size > question.seats) return { spoiled: weight, cast: weight };
  return { cast: weight, ...Object.fromEntries([...names.values()].map((name) => [NAME + name, weight])) };
}
