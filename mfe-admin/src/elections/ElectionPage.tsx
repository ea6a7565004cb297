import { badInput } from '@cairn/contracts';
import {
  apiQuery,
  ArrowLink,
  ButtonLink,
  PageHeading,
  QueryState,
  Section,
  TextField,
  useUser,
} from '@cairn/ui';
import { Form, useForm } from '@cairn/ui/editing';
import { useQuery } from '@tanstack/react-query';
import { useEffect, useRef, useState } from 'react';
import { carryOut, electionPlan } from './carry-out';
import { AccountsStep, NewcomersStep, SittingStep } from './ElectionSteps';
import { outcomesOf, planOf, valuesOf, type Roster } from './plan';

const rosterQuery = (ownId?: string) =>
  apiQuery(['admin', 'roster', ownId], async (api) => ({
    members: (await api('GET /api/board-members')).items,
    accounts: (await api('GET /api/admin/users')).items.filter(({ id }) => id !== ownId),
  }));

function ElectionForm({ roster, onDone }: { roster: Roster; onDone: () => void }) {
  const form = useForm({
    name: 'election',
    stored: valuesOf(roster),
    schema: electionPlan,
    toInput(values) {
      if (outcomesOf(values, roster).length === 0)
        throw badInput({ heldOn: 'Nothing changes yet. Say who leaves or joins' });
      return planOf(values, roster);
    },
    run: carryOut,
    success: 'The election is recorded',
    failure: 'The election is not fully recorded. Save again to carry on',
    onDone,
  });
  const { values } = form;
  const step = {
    roster,
    values,
    field: (name: string) => ({ ...form.field(name), value: values[name] ?? '' }),
  };
  const outcomes = outcomesOf(values, roster);

  return (
    <Form form={form} submitLabel="Record the Election">
      <div className="stack-wide">
        <div className="field-short">
          <TextField
            {...form.field('heldOn')}
            label="Election date"
            hint="Old terms end and new ones begin on this day."
            type="date"
          />
        </div>
        <SittingStep {...step} />
        <NewcomersStep {...step} />
        <AccountsStep {...step} />
        <Section title="4. Check what will happen">
          <div className="notice stack">
            {outcomes.map((sentence, index) => (
              <p key={index}>{sentence}</p>
            ))}
            {outcomes.length === 0 && <p>Nothing changes yet.</p>}
          </div>
        </Section>
      </div>
    </Form>
  );
}

function Done() {
  // The long form is gone, which would leave the reader looking at the footer.
  const card = useRef<HTMLDivElement>(null);
  useEffect(() => card.current?.focus(), []);
  return (
    <div className="card stack" role="status" tabIndex={-1} ref={card}>
      <h2>The new board is in place</h2>
      <p>
        Under Board, add pictures and put the members in order. Under Users, see whether each invitation was
        sent, or copy its link.
      </p>
      <p className="row">
        <ButtonLink to="/admin/board">See the Board</ButtonLink>
        <ButtonLink to="/admin/users" look="outline">
          See the Invitations
        </ButtonLink>
      </p>
    </div>
  );
}

export function ElectionPage() {
  const [isDone, setIsDone] = useState(false);
  const query = useQuery(rosterQuery(useUser()?.id));
  return (
    <>
      <ArrowLink to="/admin/board" isBack>
        Back to Board
      </ArrowLink>
      <PageHeading
        title="After an Election"
        subtitle="Hand the site on in one go. Nothing changes until the last step."
      />
      {isDone ? (
        <Done />
      ) : (
        <QueryState query={query} failure="Failed to fetch the board">
          {(roster) => <ElectionForm roster={roster} onDone={() => setIsDone(true)} />}
        </QueryState>
      )}
    </>
  );
}
