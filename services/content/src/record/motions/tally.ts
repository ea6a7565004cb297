import { badInput, type NewMotion } from '@cairn/contracts';

type Votes = Pick<NewMotion, 'votesFor' | 'votesAgainst' | 'abstentions'>;

const VOTE_BY_FIELD = { votesFor: 'for', votesAgainst: 'against', abstentions: 'abstain' } as const;

function tallyRollCall(rollCall: NonNullable<NewMotion['rollCall']>, given: Votes) {
  const tally: Votes = {};
  for (const [field, way] of Object.entries(VOTE_BY_FIELD) as [keyof Votes, string][]) {
    const count = rollCall.filter(({ vote }) => vote === way).length;
    if ((given[field] ?? count) !== count) {
      throw badInput({ [field]: 'The tally does not match the roll call. Give one or the other' });
    }
    tally[field] = count;
  }
  return tally;
}

function completeTally({ votesFor = null, votesAgainst = null, abstentions = null }: Votes): Votes {
  if (votesFor !== null) return { votesFor, votesAgainst: votesAgainst ?? 0, abstentions: abstentions ?? 0 };
  if ((votesAgainst ?? abstentions) !== null) throw badInput({ votesFor: 'A tally needs the votes for' });
  return { votesFor, votesAgainst, abstentions };
}

const isCarriedOnTie = ({ outcome, votesFor, votesAgainst }: NewMotion) =>
  outcome === 'carried' && typeof votesFor === 'number' && votesFor === votesAgainst;

/** A tie fails, unless the bylaws give someone the deciding vote. It is asked about once. */
export function confirmTie({ before, after }: { before?: NewMotion; after: NewMotion }, isTieBroken = false) {
  if (isTieBroken || !isCarriedOnTie(after) || (before && isCarriedOnTie(before))) return;
  throw badInput({
    isTieBroken: `A vote of ${after.votesFor} to ${after.votesAgainst} is a tie. Choose Failed, or confirm that a tiebreaker carried it`,
  });
}

/** Computes and validates a motion's tally. `given` are the counts in this request. */
export function countVotes(motion: NewMotion, given: Votes) {
  const tally = motion.rollCall ? tallyRollCall(motion.rollCall, given) : completeTally(motion);
  // The reverse is allowed, since some motions need two thirds.
  if (motion.outcome === 'carried' && (tally.votesAgainst ?? 0) > (tally.votesFor ?? 0)) {
    throw badInput({ outcome: 'A motion cannot carry with more votes against it than for it' });
  }
  return tally;
}
