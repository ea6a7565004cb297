import { motionOutcomes, newMotion, type Motion } from '@cairn/contracts';
import { CheckboxField, RadioField, SelectField, TextArea, TextField } from '@cairn/ui';
import { FormDialog, useDialogForm } from '@cairn/ui/editing';
import { useQuery } from '@tanstack/react-query';
import { membersQuery } from '../../people/board/board.queries';
import { projectsQuery } from '../../publishing/projects/projects.queries';
import { RollCallField } from './RollCallField';
import { countings, toInput, toFormValues } from './values';

interface MotionFormProps {
  noteId: string;
  motion?: Motion;
  /** The meeting's last motion so far. */
  previous?: Motion;
}

export function MotionForm({ noteId: id, motion, previous }: MotionFormProps) {
  const members = useQuery(membersQuery).data?.flatMap(({ name, isActive }) => (isActive ? name : [])) ?? [];
  const projects = useQuery(projectsQuery({})).data?.items ?? [];
  const form = useDialogForm({
    name: `motion:${motion?.id ?? `new:${id}`}`,
    stored: toFormValues(motion, previous, members),
    schema: newMotion,
    toInput,
    record: motion,
    run: (body, api) => api('POST /api/admin/meeting-notes/:id/motions', { params: { id }, body }),
    update: ({ id: motionId, updatedAt }, body, api) =>
      api('PUT /api/admin/meeting-notes/:id/motions/:motionId', {
        params: { id, motionId },
        body: { ...body, updatedAt },
      }),
    success: 'Motion saved',
    failure: 'Failed to save motion',
  });
  const { field, values } = form;

  return (
    <FormDialog form={form} title={motion ? 'Edit Motion' : 'New Motion'} submitLabel="Save Motion">
      <TextArea
        {...field('wording')}
        label="Wording"
        hint="As it was put. Such as: To buy a grit box for up to $300."
        rows={3}
      />
      <div className="field-pair">
        <TextField {...field('mover')} label="Moved by" list="members" autoComplete="off" isOptional />
        <TextField {...field('seconder')} label="Seconded by" list="members" autoComplete="off" isOptional />
      </div>
      <datalist id="members">
        {[...new Set(members)].map((name) => (
          <option key={name}>{name}</option>
        ))}
      </datalist>
      <RadioField {...field('outcome')} label="Outcome" options={motionOutcomes} />
      <RadioField {...field('counting')} label="Votes" options={countings} />
      {values.counting === 'tally' && (
        <div className="tally">
          <TextField {...field('votesFor')} label="For" inputMode="numeric" />
          <TextField {...field('votesAgainst')} label="Against" inputMode="numeric" />
          <TextField {...field('abstentions')} label="Abstained" inputMode="numeric" />
        </div>
      )}
      {values.counting === 'rollCall' && <RollCallField {...field('rollCall')} />}
      {(field('isTieBroken').error ?? values.isTieBroken) && (
        <CheckboxField {...field('isTieBroken')} label="A tiebreaker carried it, as the bylaws allow" />
      )}
      <SelectField
        {...field('projectId')}
        label="Project"
        hint="Its page will show this decision."
        isOptional
        options={[['', 'No project'], ...projects.map(({ id, title }): [string, string] => [id, title])]}
      />
    </FormDialog>
  );
}
