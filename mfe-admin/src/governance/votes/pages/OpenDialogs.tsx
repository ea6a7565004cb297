import {
  adjournment,
  badInput,
  newVote,
  toWallClock,
  voteReason,
  formatClosing,
  type RollLot,
  type Turnout,
  type Vote,
} from '@cairn/contracts';
import { SelectField, TextArea, TextField, useDialog } from '@cairn/ui';
import { Confirm, FormDialog, useDialogForm, useSave } from '@cairn/ui/editing';
import { useState } from 'react';
import { formatLots } from '../../../people/lots/format-lots';
import { describeShortfall, hasOtherOwners } from '../describe';
import { MeetingField } from '../MeetingField';

interface Props {
  vote: Vote;
  turnout: Turnout;
  roll: RollLot[];
}

function Remind({ vote: { id }, turnout: { lots, lotsVoted } }: Props) {
  const { close } = useDialog();
  const { mutate, isPending } = useSave({
    run: async (_, api) => (await api('POST /api/admin/votes/:id/reminders', { params: { id } })).mailboxes,
    success: (count) => ({
      title:
        count === 0
          ? 'None of them gets email'
          : `The reminder is going to ${count === 1 ? '1 address' : `${String(count)} addresses`}`,
    }),
    failure: 'Failed to send the reminder',
    onDone: close,
  });
  return (
    <Confirm
      title="Send a Reminder"
      question={`It goes only to the owners of the ${formatLots(lots - lotsVoted)} still to vote, with a link to their ballot. You can send one a day.`}
      yes="Send Reminder"
      look="solid"
      no="Cancel"
      isBusy={isPending}
      onYes={mutate}
      onNo={close}
    />
  );
}

function ExtendForm({ vote: { id, closesAt, updatedAt } }: Props) {
  const form = useDialogForm({
    name: `vote-closing:${id}`,
    stored: { closesAt: toWallClock(closesAt) },
    schema: newVote.pick({ closesAt: true }),
    toInput(values) {
      if (!values.closesAt) throw badInput({ closesAt: 'Choose a date and time' });
      return values;
    },
    run: (body, api) => api('PUT /api/admin/votes/:id', { params: { id }, body: { ...body, updatedAt } }),
    success: 'The closing time is changed',
    failure: 'Failed to change the closing time',
  });
  return (
    <FormDialog
      form={form}
      title="Change the Closing Time"
      description="Nobody is emailed. A reminder gives the new time."
      submitLabel="Change Time"
    >
      <TextField {...form.field('closesAt')} label="Voting online ends" type="datetime-local" />
    </FormDialog>
  );
}

function AdjournForm({ vote: { id, meeting, quorum, questions } }: Props) {
  const form = useDialogForm({
    name: `vote-adjournment:${id}`,
    stored: { eventId: '', closesAt: '', change: '', quorum: '' },
    schema: adjournment,
    toInput({ change, quorum, ...values }) {
      if (change === 'own' && !quorum.trim()) throw badInput({ quorum: 'Give the new quorum' });
      return { ...values, ...(change === 'own' ? { quorum } : { quorumTimes: change }) };
    },
    run: (body, api) => api('POST /api/admin/votes/:id/adjourn', { params: { id }, body }),
    success: 'The vote is adjourned',
    failure: 'Failed to adjourn the vote',
  });
  const { field, values } = form;
  return (
    <FormDialog
      form={form}
      title="Adjourn to Another Meeting"
      description="Ballots and proxies carry over. Everyone checks in again."
      submitLabel="Adjourn"
    >
      <MeetingField
        {...field('eventId')}
        label="New meeting"
        hint="Add it under Events first. What you type here is kept."
        none="Choose a meeting"
        after={meeting}
      />
      <TextField
        {...field('closesAt')}
        label="Voting online ends"
        hint="Left empty, it is the end of that day."
        type="datetime-local"
        isOptional
      />
      {[quorum, ...questions.map((question) => question.quorum)].some(Boolean) && (
        <SelectField
          {...field('change')}
          label="Quorum"
          hint="Lower it only if your bylaws do."
          options={{
            '': 'It stays as it is',
            '1/2': 'It is halved, as is each question’s own',
            own: 'Another share',
          }}
        />
      )}
      {values.change === 'own' && (
        <TextField {...field('quorum')} label="New quorum" hint="Such as 20%." autoComplete="off" />
      )}
    </FormDialog>
  );
}

function CancelForm({ vote: { id } }: Props) {
  const form = useDialogForm({
    name: `vote-cancellation:${id}`,
    stored: { reason: '' },
    schema: voteReason,
    run: (body, api) => api('POST /api/admin/votes/:id/cancel', { params: { id }, body }),
    success: 'The vote is cancelled',
    failure: 'Failed to cancel the vote',
  });
  return (
    <FormDialog
      form={form}
      title="Cancel the Vote"
      description="Its ballots are never counted, and it cannot be opened again. Nobody is emailed."
      submitLabel="Cancel the Vote for Good"
    >
      <TextArea {...form.field('reason')} label="Reason" />
    </FormDialog>
  );
}

function Close({ vote, turnout, roll }: Props) {
  const { close } = useDialog();
  const { mutate, isPending } = useSave({
    run: (_, api) => api('POST /api/admin/votes/:id/close', { params: { id: vote.id } }),
    success: 'The vote is closed',
    failure: 'Failed to close the vote',
    onDone: close,
  });
  // A directed proxy votes by itself, unless the vote is secret.
  const waiting = roll.filter(
    ({ way, presence, proxy }) =>
      !way &&
      (presence === 'person' ||
        (presence === 'proxy' && (proxy?.kind === 'general' || (vote.secret && proxy?.kind === 'directed')))),
  );
  const unheld = roll.filter(({ presence, proxy }) => !presence && proxy?.state === 'valid');
  const envelopes = roll.filter(({ isEnvelope }) => isEnvelope).length;
  const isFew = (count: number) => count > 0 && count < 3;
  const [isEarly] = useState(() => Date.now() < Date.parse(vote.meeting?.eventDate ?? vote.closesAt));
  const warnings = [
    isEarly &&
      `${vote.meeting ? 'The meeting has not begun. ' : ''}Owners were told that voting online ends ${formatClosing(vote.closesAt)}.`,
    unheld.length > 0 &&
      `A proxy does not count unless its holder is checked in. That leaves out ${formatLots(unheld.length)}.`,
    vote.secret &&
      (isFew(envelopes) || isFew(turnout.lotsVoted - envelopes)) &&
      'Envelopes are counted apart from the other ballots, and one of the two piles is so small that its totals may show how a lot voted.',
    !turnout.quorumMet &&
      `${describeShortfall(turnout)} A question that needs it will decide nothing. You can ${vote.eventId ? 'adjourn' : 'change the closing time'} instead.`,
    roll.some(hasOtherOwners) &&
      'The roll and the register disagree about who owns a lot. After this, the roll cannot be corrected.',
    turnout.disputedProxies > 0 && 'A disputed proxy has no ruling yet, and will not count.',
    waiting.length > 0 && `No ballot is entered for ${formatLots(waiting.length)} in the room.`,
  ].filter((warning) => warning !== false);
  return (
    <Confirm
      title="Close the Vote"
      question="No ballot, envelope, proxy or check-in is taken after this, and the vote cannot be opened again. The board then sees the totals."
      yes="Close the Vote"
      look="solid"
      no="Keep It Open"
      isBusy={isPending}
      onYes={mutate}
      onNo={close}
    >
      {warnings.map((warning) => (
        <p key={warning} className="notice">
          {warning}
        </p>
      ))}
    </Confirm>
  );
}

export function OpenDialogs(props: Props) {
  const { name } = useDialog();
  if (name === 'remind') return <Remind {...props} />;
  if (name === 'extend') return <ExtendForm {...props} />;
  if (name === 'adjourn') return <AdjournForm {...props} />;
  if (name === 'cancel') return <CancelForm {...props} />;
  return name === 'close' && <Close {...props} />;
}
