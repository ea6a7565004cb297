import { badInput, type Motion } from '@cairn/contracts';

/** A vote is blank until it has been chosen. */
export interface Voter {
  name: string;
  vote: string;
}

export const countings = { none: 'No count', tally: 'A tally', rollCall: 'Each member’s vote' };

function getCountingMethod(motion?: Motion) {
  return motion?.rollCall ? 'rollCall' : motion && motion.votesFor !== null ? 'tally' : 'none';
}

/** A new motion starts with the people, and the way of counting, of the one before it. */
export function toFormValues(motion: Motion | undefined, previous: Motion | undefined, members: string[]) {
  const present = previous?.rollCall ?? members.map((name) => ({ name, vote: '' }));
  const roll =
    motion?.rollCall ?? present.map(({ name, vote }) => ({ name, vote: vote === 'absent' ? vote : '' }));
  return {
    wording: motion?.wording ?? '',
    mover: motion?.mover ?? '',
    seconder: motion?.seconder ?? '',
    outcome: motion?.outcome ?? 'carried',
    counting: getCountingMethod(motion ?? previous),
    votesFor: String(motion?.votesFor ?? ''),
    votesAgainst: String(motion?.votesAgainst ?? ''),
    abstentions: String(motion?.abstentions ?? ''),
    rollCall: JSON.stringify(roll),
    projectId: motion?.projectId ?? '',
    isTieBroken: '',
  };
}

type Values = Record<keyof ReturnType<typeof toFormValues>, string>;

export function toInput({ counting, votesFor, votesAgainst, abstentions, ...values }: Values) {
  const uncounted = {
    ...values,
    isTieBroken: Boolean(values.isTieBroken),
    votesFor: null,
    votesAgainst: null,
    abstentions: null,
    rollCall: null,
  };
  if (counting === 'none') return uncounted;
  if (counting === 'tally') {
    if (!votesFor.trim()) throw badInput({ votesFor: 'A tally needs the votes for' });
    return { ...uncounted, votesFor, votesAgainst, abstentions };
  }
  const rollCall = JSON.parse(values.rollCall) as Voter[];
  const undecided = rollCall.find(({ vote }) => !vote);
  if (undecided) throw badInput({ rollCall: `Choose how ${undecided.name} voted` });
  return { ...uncounted, rollCall };
}
