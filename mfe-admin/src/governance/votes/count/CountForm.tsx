import {
  badInput,
  paperCount,
  rejectionChoices,
  shorten,
  voteChoices,
  voteCount,
  type FieldErrors,
  type Question,
  type Vote,
  type VoteResult,
} from '@cairn/contracts';
import { Button, FieldNotes, TextField } from '@cairn/ui';
import { FormDialog, useDialogForm, type FormField } from '@cairn/ui/editing';
import { listField, rowsInField } from '../list-field';

const NO_WRITE_IN = { name: '', votes: '' };

/** The totals that a question asks for, each with its label. */
function listTotals(question: Question): [name: string, label: string][] {
  if (question.type !== 'election')
    return Object.entries(question.type === 'budget' ? rejectionChoices : voteChoices);
  return [
    ...question.candidates.map(({ name }, place): [string, string] => [String(place), name]),
    ['spoiled', 'Spoiled: too many names'],
    ['cast', 'Ballots with any name, spoiled ones too'],
  ];
}

/** Every total must be typed, if only as 0, so that none is skipped. */
function toCount(questions: Question[], values: Record<string, string>) {
  const errors: FieldErrors = {};
  const counts = questions.map((question, place) => {
    function read(name: string, label: string, typed = values[`${place}.${name}`]) {
      if (!voteCount(label).safeParse(typed).success)
        errors[`${place}.${name}`] = `Question ${place + 1}: give a number for “${label}”, or 0`;
      return typed;
    }
    const totals = Object.fromEntries(listTotals(question).map(([name, label]) => [name, read(name, label)]));
    if (question.type !== 'election') return totals;
    const writeIns = rowsInField<typeof NO_WRITE_IN>(values[`${place}.writeIns`] ?? '').flatMap(
      ({ name, votes }, row) =>
        name || votes ? { name, votes: read(`writeIns.${row}.votes`, name, votes) } : [],
    );
    return {
      ...totals,
      candidates: [
        ...question.candidates.map(({ name }, row) => ({ name, votes: totals[row] })),
        ...writeIns,
      ],
    };
  });
  if (Object.keys(errors).length > 0) throw badInput(errors);
  return { questions: counts };
}

function WriteIns({ field, errors }: { field: FormField; errors?: FieldErrors }) {
  const { rows, add } = listField(field, NO_WRITE_IN, errors);
  return (
    <>
      {rows.map(({ place, field }) => (
        <div key={place} className="field-pair">
          <TextField {...field('name')} label={`Write-in ${place + 1}`} autoComplete="off" />
          <TextField {...field('votes')} label={`Votes for write-in ${place + 1}`} autoComplete="off" />
        </div>
      ))}
      <Button look="quiet" icon="plus" onClick={() => add()}>
        Add a Write-in
      </Button>
    </>
  );
}

export function CountForm({
  vote: { id, questions },
  result: { envelopes },
}: {
  vote: Vote;
  result: VoteResult;
}) {
  const form = useDialogForm({
    name: `vote-count:${id}`,
    stored: Object.fromEntries(
      questions.flatMap((question, place) =>
        [...listTotals(question), ['writeIns']].map(([name]) => [`${place}.${name}`, '']),
      ),
    ),
    schema: paperCount,
    toInput: (values) => toCount(questions, values),
    run: (body, api) => api('PUT /api/admin/votes/:id/paper-count', { params: { id }, body }),
    success: 'The count is entered',
    failure: 'Failed to enter the count',
  });
  const errors = form.problem?.fields;
  return (
    <FormDialog
      form={form}
      title="Count the Envelopes"
      description={`Envelopes: ${envelopes.lots}. Votes in them: ${envelopes.votes}. Enter the totals of the paper alone. What is left over counts as blank.`}
      submitLabel={envelopes.isCounted ? 'Replace the Earlier Count' : 'Enter the Count'}
    >
      {envelopes.votes !== String(envelopes.lots) && (
        <p className="notice">Count each ballot by its weight, not as one.</p>
      )}
      {questions.map((question, place) => (
        <div
          key={place}
          className="card stack vote-question"
          role="group"
          aria-label={`Question ${place + 1}`}
        >
          <h3>{`${place + 1}. ${shorten(question.text, 120)}`}</h3>
          <FieldNotes name={`questions.${place}`} error={errors?.[`questions.${place}`]} />
          {listTotals(question).map(([name, label]) => (
            <TextField key={name} {...form.field(`${place}.${name}`)} label={label} autoComplete="off" />
          ))}
          {question.type === 'election' && question.allowsWriteIns && (
            <WriteIns
              field={{ ...form.field(`${place}.writeIns`), value: form.values[`${place}.writeIns`] ?? '' }}
              errors={errors}
            />
          )}
        </div>
      ))}
    </FormDialog>
  );
}
