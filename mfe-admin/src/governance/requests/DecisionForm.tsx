import {
  badInput,
  decisionOutcomes,
  decisionTextLabels,
  isDecision,
  newReply,
  type RequestDetails,
} from '@cairn/contracts';
import { RadioField, TextArea, TextField, useSettings } from '@cairn/ui';
import { FormDialog, useDialogForm } from '@cairn/ui/editing';

export function WithdrawForm({ request: { id, name, email, updatedAt } }: { request: RequestDetails }) {
  const form = useDialogForm({
    name: `request-withdrawal:${id}`,
    stored: { reasons: '' },
    schema: newReply,
    toInput({ reasons }) {
      if (!reasons.trim()) throw badInput({ reasons: 'Give the reasons' });
      return { withdrawsDecision: true, text: reasons };
    },
    run: (body, api) =>
      api('POST /api/admin/requests/:id/replies', { params: { id }, body: { ...body, updatedAt } }),
    success: 'The decision is withdrawn',
    failure: 'Failed to withdraw the decision',
  });
  return (
    <FormDialog
      form={form}
      title="Withdraw the Decision"
      description={`It and its letter leave the lot’s record, and the request is open again. ${name} ${email ? 'gets the reasons by email' : 'has no email, so tell them yourself'}.`}
      submitLabel="Withdraw Decision"
    >
      <TextArea {...form.field('reasons')} maxLength={10_000} label="Reasons" />
    </FormDialog>
  );
}

export function DecisionForm({ request }: { request: RequestDetails }) {
  const { id, name, email, lot, ownedLots, decision, updatedAt } = request;
  const { hasLots } = useSettings();
  const form = useDialogForm({
    name: `request-decision:${id}`,
    stored: {
      outcome: decision?.outcome ?? '',
      title: decision?.title ?? '',
      decidedOn: '',
      words: decision?.text ?? '',
      lotNumber: lot?.number ?? ((ownedLots.length === 1 && ownedLots[0]) || ''),
    },
    schema: newReply,
    toInput({ outcome, title, words, decidedOn, lotNumber }) {
      const missing = Object.entries({
        outcome: !outcome && 'Choose the decision',
        title: !title.trim() && 'Say what was asked for',
        words:
          !words.trim() &&
          isDecision(outcome) &&
          outcome !== 'approved' &&
          `Give the ${decisionTextLabels[outcome].toLowerCase()}`,
        lotNumber: hasLots && !lotNumber.trim() && 'Give the lot that it stays with',
      }).filter((entry): entry is [string, string] => Boolean(entry[1]));
      if (missing.length > 0) throw badInput(Object.fromEntries(missing));
      return { status: outcome, title, text: words, decidedOn, lotNumber };
    },
    run: (body, api) =>
      api('POST /api/admin/requests/:id/replies', { params: { id }, body: { ...body, updatedAt } }),
    success: 'The decision is recorded',
    failure: 'Failed to record the decision',
  });
  const { field, values } = form;

  return (
    <FormDialog
      form={form}
      title={decision ? 'Change the Decision' : 'Record the Decision'}
      description={
        email
          ? `${name} gets it by email, with a letter to print.`
          : `${name} has no email, so print the letter afterward.`
      }
      submitLabel="Record Decision"
    >
      <div className="radios-stacked">
        <RadioField {...field('outcome')} label="Decision" options={decisionOutcomes} />
      </div>
      <TextField
        {...field('title')}
        label="What was asked for"
        hint="Such as “Rear deck, 12 by 16 feet, in cedar”."
      />
      <TextArea
        {...field('words')}
        label={isDecision(values.outcome) ? decisionTextLabels[values.outcome] : 'Conditions or reasons'}
        hint="Later owners of the lot read these two fields, so leave out names and private matters."
        isOptional={values.outcome === 'approved'}
        maxLength={10_000}
      />
      <div className="field-pair">
        <TextField {...field('decidedOn')} label="Date, if not today" type="date" max="9999-12-31" />
        {hasLots && <TextField {...field('lotNumber')} label="Lot number" />}
      </div>
    </FormDialog>
  );
}
