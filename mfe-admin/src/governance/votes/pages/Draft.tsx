import { formatClosing, type RollLot, type Vote } from '@cairn/contracts';
import { CheckboxField, useDialog } from '@cairn/ui';
import { Confirm, ConfirmDelete, useSave } from '@cairn/ui/editing';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { EditDialog } from '../../../core/frame/EditDialog';
import { formatLots } from '../../../people/lots/format-lots';
import { VoteForm } from '../form/VoteForm';
import { NextStep } from '../NextStep';
import { DialogButton } from '../parts';
import { Questions } from './Questions';
import { Roll } from './Roll';
import { rollQuery, voteQuery } from '../votes.queries';

function OpenDialog({ vote, roll }: { vote: Vote; roll: RollLot[] }) {
  const { close } = useDialog();
  const [notify, setNotify] = useState('yes');
  const { mutate, isPending } = useSave({
    run: (_, api) =>
      api('POST /api/admin/votes/:id/open', { params: { id: vote.id }, query: { notify: Boolean(notify) } }),
    success: 'The vote is open',
    failure: 'Failed to open the vote',
    onDone: close,
  });
  const voting = roll.filter(({ excludedBecause }) => excludedBecause === null);
  const ownerless = voting.filter(({ owners }) => owners.length === 0).length;
  return (
    <Confirm
      title="Open the Vote"
      question={`This freezes the questions, the rules and the roll of ${formatLots(voting.length)}, with their ${vote.followsSales ? '' : 'owners and '}weights. Voting online begins now, and ends ${formatClosing(vote.closesAt)}.`}
      yes="Open the Vote"
      look="solid"
      no="Not Yet"
      isBusy={isPending}
      onYes={mutate}
      onNo={close}
    >
      {ownerless > 0 && (
        <p className="notice">{`The roll has ${formatLots(ownerless)} with no owner on record.`}</p>
      )}
      {vote.secret && new Set(voting.map(({ weight }) => weight)).size > 1 && (
        <p className="notice">
          The lots have unequal weights. No ballot is stored with its weight, but the totals can still give
          away how a lot with a rare weight voted.
        </p>
      )}
      <CheckboxField
        name="notify"
        label="Email owners their links now"
        value={notify}
        onChange={({ target }) => setNotify(target.value)}
      />
      <p className="muted">
        It goes to each owner on the roll who gets the association’s email. For the others, print paper
        ballots once the vote is open.
      </p>
    </Confirm>
  );
}

function Dialogs({ vote }: { vote: Vote }) {
  const [{ name, close }, navigate] = [useDialog(), useNavigate()];
  const { data: roll } = useQuery(rollQuery(vote.id));
  if (name === 'open') return roll && <OpenDialog vote={vote} roll={roll} />;
  if (name === 'edit')
    return (
      <EditDialog title="Edit Vote" query={voteQuery(vote.id)} failure="Failed to fetch the vote">
        {(stored) => <VoteForm vote={stored} />}
      </EditDialog>
    );
  return (
    name === 'delete' && (
      <ConfirmDelete
        title="Delete Draft"
        question="No owner has seen it."
        subject={vote.title}
        binId={vote.id}
        run={async (_, api) => {
          await api('DELETE /api/admin/votes/:id', { params: { id: vote.id } });
          await navigate('/admin/votes', { replace: true });
        }}
        success="The draft is deleted"
        failure="Failed to delete the draft"
        onClose={close}
      />
    )
  );
}

export function Draft({ vote }: { vote: Vote }) {
  return (
    <>
      <NextStep
        vote={vote}
        advice="Check the questions and the roll below. Once the vote is open, they cannot change."
      >
        <DialogButton dialog="open" look="solid">
          Open the Vote
        </DialogButton>
      </NextStep>
      <div className="row">
        <DialogButton dialog="edit" icon="edit">
          Edit Vote
        </DialogButton>
        <DialogButton dialog="delete" look="quiet" icon="trash">
          Delete Draft
        </DialogButton>
      </div>
      <Questions vote={vote} />
      <Roll vote={vote} />
      <Dialogs vote={vote} />
    </>
  );
}
