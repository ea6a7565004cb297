import {
  foldName,
  formatList,
  type ElectionQuestion,
  type QuestionResult,
  type Ruling,
} from '@cairn/contracts';
import { formatVotes, Fraction, sayVotes, ZERO } from './fractions';
import type { RollSize } from './quorum';
import { NAME, type Tally } from './tally';

/** Follows the chair's merges, in the order in which they were made. */
export const createRenamer = (rulings: Ruling[]) => (written: string) =>
  rulings.reduce(
    (name, { merge }) => (merge?.names.some((one) => foldName(one) === foldName(name)) ? merge.into : name),
    written,
  );

function rank({ candidates }: ElectionQuestion, tally: Tally, times: Fraction) {
  const rows = new Map(
    candidates.map(({ name }) => [foldName(name), { name, votes: ZERO, isWriteIn: false }]),
  );
  for (const [key, votes = '0'] of Object.entries(tally).filter(([key]) => key.startsWith(NAME))) {
    const name = key.slice(NAME.length);
    const row = rows.get(foldName(name)) ?? { name, votes: ZERO, isWriteIn: true };
    rows.set(foldName(name), { ...row, votes: row.votes.add(times.mul(votes)) });
  }
  return [...rows.values()].sort((a, b) => b.votes.compare(a.votes));
}

/** Fills seats. A ballot with too many names is cast, and counts for nobody. A tie is never settled by order. */
export function decideElection(question: ElectionQuestion, tally: Tally, size: RollSize, rulings: Ruling[]) {
  const own = new Fraction(tally.cast ?? 0);
  const cast = own.gt(0) ? own.add(size.following) : own;
  const ranked = rank(question, tally, own.gt(0) ? cast.div(own) : ZERO);
  const { seats, by } = question;
  const qualified = ranked.filter(({ votes }) => votes.gt(by === 'majority' ? cast.div(2) : 0));

  const firstLoser = qualified[seats]?.votes;
  const clear = qualified.filter(({ votes }) => !firstLoser || votes.gt(firstLoser)).map(({ name }) => name);
  const level =
    clear.length < seats
      ? qualified.filter(({ votes }) => firstLoser?.equals(votes)).map(({ name }) => name)
      : [];
  const named = rulings.flatMap(({ elected }) => elected ?? []);
  const chosen = level
    .filter((name) => named.some((one) => foldName(one) === foldName(name)))
    .slice(0, seats - clear.length);
  const elected = [...clear, ...chosen];
  const seatsLeft = seats - elected.length;
  const tied = seatsLeft > 0 ? level.filter((name) => !chosen.includes(name)) : [];

  const steps = [
    !cast.equals(own) &&
      `The association’s own ${sayVotes(size.following)} votes are split as the others voted.`,
    by === 'majority'
      ? `A candidate needs more than half of the ${sayVotes(cast)} votes cast. Half is ${sayVotes(cast.div(2))}.`
      : `The most votes win ${seats === 1 ? 'the seat' : `the ${seats} seats`}. Votes cast: ${sayVotes(cast)}.`,
    level.length > 0 && `${formatList(level)} are level, with ${sayVotes(firstLoser ?? ZERO)} each.`,
    chosen.length > 0 && `The chair ruled for ${formatList(chosen)}.`,
    seatsLeft > 0 && (seatsLeft === 1 ? 'One seat is not filled.' : `${seatsLeft} seats are not filled.`),
  ].filter((step) => step !== false);
  return {
    outcome: tied.length > 0 ? 'tied' : elected.length > 0 ? 'elected' : 'failed',
    elected,
    tied,
    seatsLeft,
    cast: formatVotes(cast),
    spoiled: formatVotes(new Fraction(tally.spoiled ?? 0)),
    candidates: ranked.map((row) => ({ ...row, votes: formatVotes(row.votes) })),
    steps,
  } satisfies Partial<QuestionResult>;
}
