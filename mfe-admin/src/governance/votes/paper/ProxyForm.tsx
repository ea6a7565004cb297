import {
  badInput,
  paperProxy,
  proxyKinds,
  proxyStates,
  type RollLot,
  type Vote,
  type VoteProxy,
} from '@cairn/contracts';
import { SelectField, TextField } from '@cairn/ui';
import { FormDialog, useForm } from '@cairn/ui/editing';
import { noAnswers, toAnswers } from './answer-values';
import { AnswerFields } from './AnswerFields';
import { LotField, toLotId } from './LotField';
import { useOneAfterAnother } from './useOneAfterAnother';

/** The owners of this name, each with one of their lots. */
function listNamesakes(roll: RollLot[], holderName = '') {
  const typed = holderName.trim().toLowerCase();
  const owners = roll.flatMap(({ number, owners }) =>
    owners
      .filter(({ name }) => name.toLowerCase() === typed)
      .map(({ key }) => [key, `The owner of lot ${number}`] as const),
  );
  return [...new Map(owners)];
}

export function ProxyForm({ vote: { id, secret, questions }, roll }: { vote: Vote; roll: RollLot[] }) {
  const { number, progress, onDone } = useOneAfterAnother();
  const stored: Record<string, string> = {
    lotId: number,
    holderName: '',
    holderKey: '',
    datedOn: '',
    kind: 'general',
    ...noAnswers(questions),
  };
  const form = useForm({
    name: `vote-proxy:${id}:${number}`,
    stored,
    schema: paperProxy,
    toInput({ lotId = '', holderKey, ...values }) {
      const namesakes = listNamesakes(roll, values.holderName);
      const isChosen = namesakes.some(([key]) => key === holderKey);
      if (namesakes.length > 1 && !isChosen)
        throw badInput({ holderKey: 'Several owners have this name. Say which one' });
      return {
        ...values,
        lotId: toLotId(roll, lotId),
        holderKey: isChosen ? holderKey : undefined,
        answers: values.kind === 'directed' && !secret ? toAnswers(questions, values) : undefined,
      };
    },
    run: (body, api) => api('POST /api/admin/votes/:id/proxies', { params: { id }, body }),
    success(answer) {
      const { lotNumber, state } = answer as VoteProxy;
      return { title: `The proxy for lot ${lotNumber} is entered`, description: proxyStates[state] };
    },
    onDone,
  });
  const { values } = form;
  const field = (name: string) => ({ ...form.field(name), value: values[name] ?? '' });
  const namesakes = listNamesakes(roll, values.holderName);
  const names = new Set(roll.flatMap(({ owners }) => owners.map(({ name }) => name)));

  return (
    <FormDialog
      form={form}
      title="Enter Proxies"
      description={progress ?? 'From the signed forms. Keep the paper.'}
      submitLabel="Enter Proxy"
    >
      <LotField {...field('lotId')} roll={roll} />
      <TextField
        {...field('holderName')}
        label="Holder’s name"
        hint="For an owner, choose the name as it is offered. They then check in only once."
        list="vote-owners"
        autoComplete="off"
      />
      <datalist id="vote-owners">
        {[...names].map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
      {namesakes.length > 1 && (
        <SelectField {...field('holderKey')} label="Which one?" placeholder="Choose" options={namesakes} />
      )}
      <TextField
        {...field('datedOn')}
        label="Date on the proxy"
        hint="Of two for one lot, the later date stands."
        type="date"
      />
      <SelectField {...field('kind')} label="Kind" options={proxyKinds} />
      {values.kind === 'directed' &&
        (secret ? (
          <p className="notice">
            This vote is secret, so the directions stay on the paper. The holder hands in an envelope.
          </p>
        ) : (
          <>
            <p className="muted">
              These answers are cast when the vote closes, if the holder has checked in.
            </p>
            <AnswerFields questions={questions} field={field} />
          </>
        ))}
    </FormDialog>
  );
}
