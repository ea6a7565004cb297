import { badInput, foldName, type PaperCount, type Question } from '@cairn/contracts';
import { formatVotes, Fraction, sum, ZERO } from './fractions';
import { addTallies, NAME, type Tally } from './tally';

/** Checks the tellers' totals against the votes in the envelopes, and gives a tally for each question. */
export function readPaperCount(questions: Question[], count: PaperCount, weights: string[]): Tally[] {
  const inEnvelopes = sum(weights);
  const unit = weights.reduce((common, weight) => common.gcd(weight), ZERO);
  if (count.questions.length !== questions.length)
    throw badInput({ questions: 'Give the totals of each question' });
  return questions.map((question, place) => {
    const refuse = (why: string) => badInput({ [`questions.${place}`]: `Question ${place + 1}: ${why}` });
    if (Object.values(count.questions[place] ?? {}).every((total) => total === undefined))
      throw refuse('give its totals, even if they are 0');
    const {
      yes = '0',
      no = '0',
      abstain = '0',
      spoiled = '0',
      candidates = [],
      cast: marked,
    } = count.questions[place] ?? {};
    const totals = [yes, no, abstain, spoiled, marked ?? '0', ...candidates.map(({ votes }) => votes)];
    const impossible = totals.find((total) => !new Fraction(total).divisible(unit));
    if (impossible)
      throw refuse(`no set of these envelopes holds ${formatVotes(new Fraction(impossible))} votes`);
    function withBlank(tally: Tally, used: Fraction) {
      if (used.gt(inEnvelopes))
        throw refuse(
          `that is ${formatVotes(used)} votes, and the envelopes hold ${formatVotes(inEnvelopes)}`,
        );
      return { ...tally, blank: inEnvelopes.sub(used).toFraction() };
    }
    if (question.type !== 'election')
      return withBlank({ yes, no, abstain, cast: sum([yes, no]).toFraction() }, sum([yes, no, abstain]));

    const marks = sum(candidates.map(({ votes }) => votes));
    if (marked === undefined && question.seats > 1 && marks.gt(0))
      throw refuse('say how many ballots were marked');
    const cast = new Fraction(marked ?? marks.add(spoiled));
    const valid = cast.sub(spoiled);
    const known = new Set(question.candidates.map(({ name }) => foldName(name)));
    if (!question.allowsWriteIns && candidates.some(({ name }) => !known.has(foldName(name))))
      throw refuse('it takes no write-ins');
    if (new Set(candidates.map(({ name }) => foldName(name))).size < candidates.length)
      throw refuse('a name is there twice');
    if (
      marks.lt(valid) ||
      marks.gt(valid.mul(question.seats)) ||
      candidates.some(({ votes }) => valid.lt(votes))
    )
      throw refuse(
        `those votes cannot come from ${formatVotes(cast)} marked ballots, of which ${spoiled} are spoiled`,
      );
    const names = candidates
      .filter(({ votes }) => votes !== '0')
      .map(({ name, votes }) => ({ [NAME + name]: votes }));
    return withBlank(addTallies([{ cast: cast.toFraction(), spoiled }, ...names]), cast);
  });
}
