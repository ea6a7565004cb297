import { getBaseName, meetingTypes, newMeetingNote, type ImportLine } from '@cairn/contracts';
import { SelectField, TextField } from '@cairn/ui';
import { FormDialog, useDialogForm } from '@cairn/ui/editing';
import { answerLine } from './ReviewRow';

const schema = newMeetingNote.pick({ meetingDate: true, meetingType: true });

export function LineForm({ line: { id, path, meetingDate, meetingType, questions } }: { line: ImportLine }) {
  const form = useDialogForm({
    name: `import-line:${id}`,
    stored: { meetingDate: meetingDate ?? '', meetingType: meetingType ?? '' },
    schema,
    run: (answers) => answerLine(id, answers),
    success: 'Your answer is saved',
    failure: 'Failed to save your answer',
  });

  return (
    <FormDialog
      title="Which Meeting Is This?"
      description={getBaseName(path)}
      form={form}
      submitLabel="Save Answer"
    >
      {questions.length > 0 && <p className="notice">{questions.join(' ')}</p>}
      <TextField type="date" label="Meeting date" {...form.field('meetingDate')} />
      <SelectField
        label="Meeting type"
        placeholder="Choose one"
        options={meetingTypes}
        {...form.field('meetingType')}
      />
    </FormDialog>
  );
}
