import {
  badInput,
  formatDate,
  formatList,
  proxyKinds,
  ruling,
  voteReason,
  type RollLot,
  type Vote,
  type VoteProxy,
} from '@cairn/contracts';
import { RadioField, TextArea, TextField, useDialog } from '@cairn/ui';
import { Confirm, FormDialog, useDialogForm, useSave } from '@cairn/ui/editing';
import { BallotForm } from './BallotForm';
import { findLot } from './LotField';
import { ProxyForm } from './ProxyForm';

interface LotProps {
  id: string;
  lot: RollLot;
}

function TakeBackForm({ id, lot: { lotId, number } }: LotProps) {
  const form = useDialogForm({
    name: `vote-correction:${id}:${lotId}`,
    stored: { reason: '' },
    schema: voteReason,
    run: (body, api) =>
      api('POST /api/admin/votes/:id/corrections', { params: { id }, body: { ...body, lotId } }),
    success: `Lot ${number} can vote again`,
    failure: 'Failed to take it back',
  });
  return (
    <FormDialog
      form={form}
      title="Take Back a Mistake"
      description={`Lot ${number} will not have voted. This goes in the tellers’ report.`}
      submitLabel="Take It Back"
    >
      <TextField {...form.field('reason')} label="Reason" hint="Such as: entered under the wrong lot." />
    </FormDialog>
  );
}

function OwnersForm({ id, lot: { lotId, number, way, ...lot } }: LotProps) {
  const owners = (lot.registerOwners ?? lot.owners.map(({ name }) => name)).slice().sort();
  const form = useDialogForm({
    name: `vote-owners:${id}:${lotId}`,
    stored: { reason: '' },
    schema: voteReason,
    run: (body, api) =>
      api('POST /api/admin/votes/:id/corrections', {
        params: { id },
        body: { ...body, lotId, owners },
      }),
    success: 'The roll is corrected',
    failure: 'Failed to correct the roll',
  });
  return (
    <FormDialog
      form={form}
      title="Correct the Owners"
      description={`Lot ${number} will be on the roll for ${formatList(owners)}, and its proxy ends. ${way ? 'If none of them is on the roll now, its ballot is set aside. ' : ''}Those who get email are sent a link, and the others need a printed ballot. This goes in the tellers’ report.`}
      submitLabel="Correct the Roll"
    >
      <TextField
        {...form.field('reason')}
        label="Reason"
        hint="Such as: a sale was recorded on the wrong lot."
      />
    </FormDialog>
  );
}

function Revoke({ id, lot: { lotId, number } }: LotProps) {
  const { close } = useDialog();
  const { mutate, isPending } = useSave({
    run: (_, api) => api('POST /api/admin/votes/:id/proxies/revoke', { params: { id }, body: { lotId } }),
    success: 'The proxy is revoked',
    failure: 'Failed to revoke the proxy',
    onDone: close,
  });
  return (
    <Confirm
      title="Revoke a Proxy"
      question={`This ends every proxy that lot ${number} has given for this vote. Its owner can still vote, or give another.`}
      yes="Revoke Proxy"
      no="Cancel"
      isBusy={isPending}
      onYes={mutate}
      onNo={close}
    />
  );
}

function DisputeForm({ id, lot: { lotId, number }, proxies }: LotProps & { proxies: VoteProxy[] }) {
  const rivals = proxies.filter((proxy) => proxy.lotId === lotId && proxy.state === 'disputed');
  const form = useDialogForm({
    name: `vote-dispute:${id}:${lotId}`,
    stored: { proxyId: '', text: '' },
    schema: ruling,
    toInput({ proxyId, text }) {
      if (!proxyId) throw badInput({ proxyId: 'Choose the proxy that stands' });
      return { proxyId, text };
    },
    run: (body, api) => api('POST /api/admin/votes/:id/rulings', { params: { id }, body }),
    success: 'The ruling is recorded',
    failure: 'Failed to record the ruling',
  });
  return (
    <FormDialog
      form={form}
      title="Rule on a Proxy"
      description={`Lot ${number} has proxies with the same date. None counts until the chair rules.`}
      submitLabel="Record Ruling"
    >
      <RadioField
        {...form.field('proxyId')}
        label="Which one stands?"
        options={Object.fromEntries(
          rivals.map(({ id, holderName, kind, datedOn }) => [
            id,
            `${holderName}, ${formatDate(datedOn)}. ${proxyKinds[kind]}`,
          ]),
        )}
      />
      <TextArea
        {...form.field('text')}
        label="The chair’s ruling"
        hint="What was decided, and why. Owners will read it with the result."
      />
    </FormDialog>
  );
}

/** The dialogs about one lot name it by its number. */
export function PaperDialogs({ vote, roll, proxies }: { vote: Vote; roll: RollLot[]; proxies: VoteProxy[] }) {
  const { name, id } = useDialog();
  if (name === 'ballot') return <BallotForm vote={vote} roll={roll} />;
  if (name === 'proxy') return <ProxyForm vote={vote} roll={roll} />;
  const lot = findLot(roll, id);
  if (!lot) return null;
  if (name === 'take-back') return <TakeBackForm id={vote.id} lot={lot} />;
  if (name === 'owners') return <OwnersForm id={vote.id} lot={lot} />;
  if (name === 'revoke') return <Revoke id={vote.id} lot={lot} />;
  return name === 'dispute' && <DisputeForm id={vote.id} lot={lot} proxies={proxies} />;
}
