import type { Turnout } from '@cairn/contracts';
import { formatVotes, Fraction, sum, toShare, ZERO } from './fractions';

export interface CountedLot {
  weight: string;
  excludedBecause: string | null;
  followsOthers: boolean;
  votedAt: string | null;
  presence: 'ballot' | 'person' | 'proxy' | null;
}

const weigh = (lots: CountedLot[]) => sum(lots.map(({ weight }) => weight));

export function measureRoll(roll: CountedLot[], countsExcluded: boolean) {
  const eligible = roll.filter(({ excludedBecause }) => excludedBecause === null);
  const following = weigh(roll.filter(({ followsOthers }) => followsOthers));
  return {
    eligible,
    following,
    all: countsExcluded ? weigh(roll) : weigh(eligible).add(following),
    present: weigh(eligible.filter(({ presence }) => presence)),
    /** Then only a whole number of votes can be reached. */
    isWhole: roll.every(({ weight }) => /^\d+$/.test(weight)) && following.equals(0),
  };
}
export type RollSize = ReturnType<typeof measureRoll>;

export function checkQuorum({ all, present, isWhole }: RollSize, quorum: string | null) {
  const exact = quorum ? toShare(quorum).mul(all) : ZERO;
  return { exact, needed: isWhole ? exact.ceil() : exact, isMet: present.gte(exact) };
}

export function countTurnout(size: RollSize, quorum: string | null): Omit<Turnout, 'disputedProxies'> {
  const { eligible, all, present } = size;
  const { needed, isMet } = checkQuorum(size, quorum);
  const count = (how: CountedLot['presence']) => eligible.filter(({ presence }) => presence === how).length;

  const absent = eligible.filter(({ presence }) => !presence).map(({ weight }) => new Fraction(weight));
  let [lotsNeeded, reached] = [0, present];
  for (const weight of absent.sort((a, b) => b.compare(a))) {
    if (reached.gte(needed)) break;
    [lotsNeeded, reached] = [lotsNeeded + 1, reached.add(weight)];
  }
  return {
    quorum,
    all: formatVotes(all),
    present: formatVotes(present),
    needed: formatVotes(needed),
    quorumMet: isMet,
    lots: eligible.length,
    lotsPresent: eligible.length - absent.length,
    lotsVoted: eligible.filter(({ votedAt }) => votedAt).length,
    byBallot: count('ballot'),
    inPerson: count('person'),
    byProxy: count('proxy'),
    lotsNeeded,
  };
}
