import { badInput, ruling, type QuestionResult } from '@cairn/contracts';
import { RadioField, TextArea, TextField } from '@cairn/ui';
import { FormDialog, useDialogForm } from '@cairn/ui/editing';
import { namesInField, TicksField } from '../../../core/frame/TicksField';

const TITLES = {
  words: 'Record a Ruling',
  tie: 'Settle a Tie',
  merge: 'Merge Write-ins',
  undo: 'Take Back Rulings',
};

const DESCRIPTIONS: Partial<typeof TITLES> = {
  words: 'It is on record for good, and changes no total.',
  merge:
    'It is on record for good, and the result follows it. A tie on this question must then be settled again.',
  undo: 'This question is counted as if the chair had not ruled. The earlier rulings stay on record.',
};

interface RulingProps {
  id: string;
  about: keyof typeof TITLES;
  place?: number;
  counted?: QuestionResult;
}

export function RulingForm({ id, about, place, counted }: RulingProps) {
  const { tied, seatsLeft, candidates = [] } = counted ?? {};
  const form = useDialogForm({
    name: `vote-ruling:${id}:${about}:${place}`,
    stored: { text: '', outcome: '', elected: '', merge: '', into: '' },
    schema: ruling,
    toInput({ text, outcome, elected, merge, into }) {
      if (about === 'words') return { text };
      if (about === 'undo') return { text, question: place, takesBack: true };
      if (about === 'merge') {
        if (!into.trim()) throw badInput({ into: 'Say whom they count for' });
        return { text, question: place, merge: { names: namesInField(merge), into } };
      }
      if (tied && !elected) throw badInput({ elected: 'Choose who is elected' });
      if (!tied && !outcome) throw badInput({ outcome: 'Say whether it passed' });
      return { text, question: place, ...(tied ? { elected: namesInField(elected) } : { outcome }) };
    },
    run: (body, api) => api('POST /api/admin/votes/:id/rulings', { params: { id }, body }),
    success: 'The ruling is recorded',
    failure: 'Failed to record the ruling',
  });
  const { field } = form;
  return (
    <FormDialog
      form={form}
      title={TITLES[about]}
      description={DESCRIPTIONS[about] ?? 'It is on record for good, and the result follows it.'}
      submitLabel="Record Ruling"
    >
      {about === 'tie' &&
        (tied ? (
          <TicksField
            {...field('elected')}
            label="Who is elected?"
            hint={`Seats left: ${seatsLeft}.`}
            options={tied.map((name) => [name, name])}
          />
        ) : (
          <RadioField
            {...field('outcome')}
            label="The question"
            options={{ passed: 'Passed', failed: 'Failed' }}
          />
        ))}
      {about === 'merge' && (
        <>
          <TicksField
            {...field('merge')}
            label="These write-ins"
            options={candidates
              .filter(({ isWriteIn }) => isWriteIn)
              .map(({ name, votes }) => [name, `${name} (${votes})`])}
          />
          <TextField
            {...field('into')}
            label="Count for"
            hint="A candidate, or the right spelling of the name."
            list="vote-candidates"
            autoComplete="off"
          />
          <datalist id="vote-candidates">
            {candidates.map(({ name }) => (
              <option key={name} value={name} />
            ))}
          </datalist>
        </>
      )}
      <TextArea
        {...field('text')}
        label="The chair’s ruling"
        hint="What was decided, and why. Owners will read it with the result."
      />
    </FormDialog>
  );
}
