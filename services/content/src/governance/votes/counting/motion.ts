import { voteBases, type Question, type QuestionResult, type Ruling, type Threshold } from '@cairn/contracts';
import { formatVotes, Fraction, sayVotes, toShare, ZERO } from './fractions';
import type { RollSize } from './quorum';
import type { Tally } from './tally';

type Motion = Exclude<Question, { type: 'election' }>;
type Bases = Record<Threshold['of'], Fraction>;

function test(
  label: string,
  votes: Fraction,
  { of, moreThan = '1/2', atLeast }: Threshold,
  bases: Bases,
  isWhole: boolean,
) {
  const mark = toShare(atLeast ?? moreThan).mul(bases[of]);
  const fewest = atLeast ? mark.ceil() : mark.floor().add(1);
  const rule = `${atLeast ? `at least ${atLeast}` : `more than ${moreThan}`} of the ${sayVotes(bases[of])} ${voteBases[of]}`;
  const whole =
    isWhole && !fewest.equals(mark)
      ? `, so it takes ${sayVotes(fewest)}`
      : atLeast
        ? ''
        : ', so it takes more than that';
  return {
    // Otherwise two thirds of no votes would be reached.
    isReached: votes.gt(0) && (atLeast ? votes.gte(mark) : votes.gt(mark)),
    isLevel: votes.equals(mark),
    step: `${label} needs ${rule}. That is ${sayVotes(mark)}${whole}. It received ${sayVotes(votes)}.`,
  };
}

/** Decides a yes-or-no question. Blanks and abstentions are not votes cast, and a tie fails unless the chair rules. */
export function decideMotion(
  question: Motion,
  tally: Tally,
  size: RollSize,
  quorum: Fraction,
  rulings: Ruling[],
) {
  const read = (key: string) => new Fraction(tally[key] ?? 0);
  const following = read('cast').gt(0) ? size.following : ZERO;
  const cast = read('cast').add(following);
  const scale = (key: string) => (following.gt(0) ? read(key).mul(cast).div(read('cast')) : read(key));
  const [yes, no] = [scale('yes'), scale('no')];
  const bases = { cast, present: size.present.add(following), all: size.all, quorum };
  const steps = following.gt(0)
    ? [`The association’s own ${sayVotes(following)} votes are split as the others voted.`]
    : [];
  const totals = {
    yes: formatVotes(yes),
    no: formatVotes(no),
    abstain: formatVotes(read('abstain')),
    cast: formatVotes(cast),
  };
  const finish = (isPassed: boolean, isTie = false) =>
    ({ outcome: isPassed ? 'passed' : 'failed', ...totals, isTie, steps }) satisfies Partial<QuestionResult>;

  if (question.type === 'budget') {
    const { isReached, step } = test('Rejecting it', no, { of: 'all' }, bases, size.isWhole);
    steps.push(step, isReached ? 'So it is rejected.' : 'So it stands.');
    return finish(!isReached);
  }

  const check = (label: string, threshold?: Threshold | null) =>
    threshold && test(label, yes, threshold, bases, size.isWhole);
  const tests = [
    check('Yes', question),
    check('Yes also', question.and),
    check('Failing that, yes', question.or),
  ];
  steps.push(...tests.flatMap((one) => one?.step ?? []));
  function passes(isMet: (one: ReturnType<typeof test>) => boolean) {
    const [first, second = true, other = false] = tests.map((one) => (one ? isMet(one) : undefined));
    return (first === true && second) || other;
  }
  const isPassed = passes(({ isReached }) => isReached);
  // The chair rules only where the tie is what decides.
  const isTie =
    yes.gt(0) && yes.equals(no) && !isPassed && passes(({ isReached, isLevel }) => isReached || isLevel);
  const ruled = isTie ? rulings.findLast(({ outcome }) => outcome)?.outcome : undefined;
  if (isTie)
    steps.push(ruled ? `Yes and no are level. The chair ruled that it ${ruled}.` : 'Yes and no are level.');
  return finish(ruled ? ruled === 'passed' : isPassed, isTie);
}
