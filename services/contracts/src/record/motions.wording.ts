import type { Motion } from './motions';
import { memberVotes } from './motions.terms';

export const motionAnchor = ({ id }: { id: string }) => `motion-${id}`;

export const motionPath = (motion: Pick<Motion, 'id' | 'meetingNoteId'>) =>
  `/meeting-notes/${motion.meetingNoteId}#${motionAnchor(motion)}`;

/** "4 for, 1 against, 1 abstained", or nothing when no count was kept. */
export function formatTally({ votesFor, votesAgainst, abstentions }: Motion) {
  if (votesFor === null) return '';
  return `${votesFor} for, ${votesAgainst ?? 0} against${abstentions ? `, ${abstentions} abstained` : ''}`;
}

/** Who moved it, who seconded it, and the names under each way of voting. Empty ones are left out. */
export function listMotionPeople({ mover, seconder, rollCall }: Motion) {
  const voters = Object.entries(memberVotes).map(([way, label]) => [
    label,
    rollCall?.flatMap(({ name, vote }) => (vote === way ? name : [])).join(', '),
  ]);
  return [['Moved by', mover], ['Seconded by', seconder], ...voters].filter(
    (entry): entry is [label: string, names: string] => Boolean(entry[1]),
  );
}
