import { newVote, type Vote } from '@cairn/contracts';
import { Button, CheckboxField, FieldNotes, TextArea, TextField, useDialog } from '@cairn/ui';
import { FormDialog, useForm } from '@cairn/ui/editing';
import { useRef } from 'react';
import { useNavigate } from 'react-router-dom';
import { listField, rowsInField } from '../list-field';
import { MeetingField } from '../MeetingField';
import { voteAdminPath } from '../votes.queries';
import { NEW_QUESTION, type QuestionValues } from './question-values';
import { QuestionFields } from './QuestionFields';
import { RareSettings } from './RareSettings';
import { toFormValues, toVoteInput } from './values';

const MOST_QUESTIONS = 30;

export function VoteForm({ vote, eventId }: { vote?: Vote; eventId?: string }) {
  const [{ close }, navigate] = [useDialog(), useNavigate()];
  const saved = useRef<Vote>(undefined);
  const form = useForm({
    name: `vote:${vote?.id ?? 'new'}`,
    stored: toFormValues(vote, eventId),
    schema: newVote,
    toInput: (values) => toVoteInput(values, vote),
    record: vote,
    run: async (body, api) => (saved.current = await api('POST /api/admin/votes', { body })),
    update: async ({ id, updatedAt }, body, api) =>
      (saved.current = await api('PUT /api/admin/votes/:id', {
        params: { id },
        body: { ...body, updatedAt },
      })),
    success: 'The draft is saved',
    failure: 'Failed to save the vote',
    onDone: () =>
      !vote && saved.current ? void navigate(voteAdminPath(saved.current.id), { replace: true }) : close(),
  });
  const { field, values } = form;
  const errors = form.problem?.fields;
  const questions = listField(field('questions'), NEW_QUESTION, errors);
  const { error, theirs } = field('questions');

  return (
    <FormDialog
      form={form}
      title={vote ? 'Edit Vote' : 'New Vote'}
      description="It stays a draft, which only the board sees, until you open it."
      submitLabel="Save Draft"
    >
      <TextField {...field('title')} label="Title" autoComplete="off" />
      <TextArea {...field('description')} label="Note to owners" rows={2} isOptional />
      <MeetingField
        {...field('eventId')}
        label="Meeting"
        hint="A meeting brings check-in at the door, and proxies."
        none="No meeting: by ballot alone"
      />
      <TextField
        {...field('closesAt')}
        label="Voting online ends"
        hint={
          vote
            ? undefined
            : values.eventId
              ? 'Left empty, it is the end of the meeting’s day.'
              : 'Left empty, it is in 30 days.'
        }
        type="datetime-local"
        isOptional={!vote}
      />
      <TextField
        {...field('quorum')}
        label="Quorum"
        hint="A share of all votes, as your bylaws put it, such as 1/3 or 20%."
        autoComplete="off"
        isOptional
      />
      <CheckboxField {...field('secret')} label="Secret: who voted is kept apart from what they chose" />
      {questions.rows.map((row) => (
        <QuestionFields key={row.place} row={row} isOnly={questions.rows.length === 1} />
      ))}
      <FieldNotes
        name="questions"
        error={error}
        theirs={
          theirs &&
          rowsInField<QuestionValues>(theirs)
            .map(({ text }) => text)
            .join('\n')
        }
      />
      {questions.rows.length < MOST_QUESTIONS && (
        <div>
          <Button look="outline" icon="plus" onClick={() => questions.add()}>
            Add a Question
          </Button>
        </div>
      )}
      <RareSettings field={field} errors={errors} />
    </FormDialog>
  );
}
