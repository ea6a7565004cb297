import {
  formatDate,
  formatTally,
  motionAnchor,
  motionOutcomes,
  motionPath,
  listMotionPeople,
  type Motion,
} from '@cairn/contracts';
import { Badge, Facts, PlainText, VisibilityBadge } from '@cairn/ui';
import { Link } from 'react-router-dom';

const LOOKS = {
  carried: { tone: 'default', icon: 'check' },
  failed: { icon: 'close' },
  tabled: { tone: 'secondary', icon: 'pause' },
  withdrawn: { icon: 'back' },
} as const;

interface MotionCardProps {
  motion: Motion;
  /** The page that shows the list, which its items then need not name. */
  within?: 'meeting' | 'project';
}

function MotionCard({ motion, within }: MotionCardProps) {
  const { meetingNoteId, meeting, wording, outcome, projectId, projectTitle, isAmended } = motion;
  const people = listMotionPeople(motion).map(([label, names]): [string, string] => [`${label}:`, names]);
  const project = within !== 'project' && projectId && (
    <Link to={`/projects/${projectId}`}>{projectTitle}</Link>
  );
  return (
    <li className="card motion" id={within === 'meeting' ? motionAnchor(motion) : undefined}>
      {within !== 'meeting' && (
        <p className="row">
          <Link to={motionPath(motion)}>
            <b>{formatDate(meeting.date)}</b> · {meeting.title}
          </Link>
          {meeting.state === 'draft' && <Badge tone="caution">Draft minutes</Badge>}
          <VisibilityBadge of={meeting.visibility} />
        </p>
      )}
      <PlainText>{wording}</PlainText>
      <p className="row">
        <Badge {...LOOKS[outcome]}>{motionOutcomes[outcome]}</Badge> {formatTally(motion)}
        {isAmended && (
          <Link to={`/meeting-notes/${meetingNoteId}#amendments`}>Corrected by an amendment</Link>
        )}
      </p>
      {(people.length > 0 || project) && (
        <Facts inline of={{ ...Object.fromEntries(people), 'Project:': project }} />
      )}
    </li>
  );
}

export function MotionList({ motions, within }: { motions: Motion[] } & Pick<MotionCardProps, 'within'>) {
  return (
    <ol className="stack">
      {motions.map((motion) => (
        <MotionCard key={motion.id} motion={motion} within={within} />
      ))}
    </ol>
  );
}
