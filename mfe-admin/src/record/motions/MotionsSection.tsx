import { formatTally, motionOutcomes, listMotionPeople, type Direction, type Motion } from '@cairn/contracts';
import {
  api,
  Badge,
  Button,
  EditButtons,
  EmptyState,
  Facts,
  PlainText,
  Section,
  shorten,
  useDialog,
} from '@cairn/ui';
import { useSave } from '@cairn/ui/editing';
import { DeleteDialog } from '../../core/frame/DeleteDialog';
import { MotionForm } from './MotionForm';
import './motions.css';

function MotionButtons({ motion, isFirst, isLast }: { motion: Motion; isFirst: boolean; isLast: boolean }) {
  const dialog = useDialog();
  const about = shorten(motion.wording, 80);
  const params = { id: motion.meetingNoteId, motionId: motion.id };
  const move = useSave({
    run: (direction: Direction, api) =>
      api('POST /api/admin/meeting-notes/:id/motions/:motionId/move', { params, body: { direction } }),
    success: 'Motion moved',
    failure: 'Failed to move motion',
  });

  return (
    <>
      <EditButtons
        about={about}
        onEdit={() => dialog.open('motion', motion.id)}
        onDelete={() => dialog.open('delete', motion.id)}
      >
        {!isFirst && (
          <Button look="quiet" icon="up" about={about} onClick={() => move.mutate('up')}>
            Earlier
          </Button>
        )}
        {!isLast && (
          <Button look="quiet" icon="down" about={about} onClick={() => move.mutate('down')}>
            Later
          </Button>
        )}
      </EditButtons>
      {dialog.name === 'motion' && dialog.id === motion.id && (
        <MotionForm noteId={params.id} motion={motion} />
      )}
      <DeleteDialog
        id={motion.id}
        title="Delete Motion"
        question="Are you sure you want to delete this motion?"
        subject={about}
        run={() => api('DELETE /api/admin/meeting-notes/:id/motions/:motionId', { params })}
        binId={params.motionId}
        success="Motion deleted"
        failure="Failed to delete motion"
      />
    </>
  );
}

interface MotionsSectionProps {
  noteId: string;
  motions: Motion[];
  isSealed: boolean;
}

export function MotionsSection({ noteId, motions, isSealed }: MotionsSectionProps) {
  const dialog = useDialog();
  const add = !isSealed && (
    <Button icon="plus" onClick={() => dialog.open('new')}>
      Add Motion
    </Button>
  );

  return (
    <Section title="Motions" action={add}>
      {motions.length === 0 && (
        <EmptyState title="No motions recorded">
          {isSealed
            ? undefined
            : 'Add each motion before the minutes are approved. Residents then find it under Decisions.'}
        </EmptyState>
      )}
      <ol className="records">
        {motions.map((motion, place) => (
          <li key={motion.id} className="card">
            <PlainText>{motion.wording}</PlainText>
            <p className="row">
              <Badge tone={motion.outcome === 'carried' ? 'default' : 'outline'}>
                {motionOutcomes[motion.outcome]}
              </Badge>
              {formatTally(motion)}
            </p>
            <Facts
              inline
              of={{
                ...Object.fromEntries(listMotionPeople(motion).map(([label, names]) => [`${label}:`, names])),
                'Project:': motion.projectTitle,
              }}
            />
            {!isSealed && (
              <MotionButtons motion={motion} isFirst={place === 0} isLast={place === motions.length - 1} />
            )}
          </li>
        ))}
      </ol>
      {dialog.name === 'new' && <MotionForm noteId={noteId} previous={motions[motions.length - 1]} />}
    </Section>
  );
}
