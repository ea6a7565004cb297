import { badInput, can, formatList, type User } from '@cairn/contracts';
import {
  apiQuery,
  ArrowLink,
  ButtonLink,
  PageHeading,
  QueryState,
  Section,
  TextField,
  useCan,
  useDialog,
  useUser,
} from '@cairn/ui';
import { Form, useForm } from '@cairn/ui/editing';
import { useQuery } from '@tanstack/react-query';
import { useEffect, useRef, useState } from 'react';
import { useSearchParams } from 'react-router-dom';
import { InvitationLinkDialog } from '../../people/accounts/InvitationLinkDialog';
import { Invitations } from '../../people/accounts/Invitations';
import { applyElection, electionPlan } from './apply-election';
import { AccountsStep, NewcomersStep, SittingStep } from './ElectionSteps';
import { describeOutcomes, toPlan, toFormValues, type Roster } from './plan';
import { readWinners } from './winners';

const rosterQuery = (user: User | null, voteId: string | null) =>
  apiQuery(['admin', 'roster', user?.id, voteId], async (api) => ({
    winners: voteId ? await readWinners(api, voteId) : undefined,
    isAdmin: can(user, 'accounts'),
    members: (await api('GET /api/board-members')).items,
    accounts: can(user, 'accounts')
      ? (await api('GET /api/admin/users')).items.filter(({ id }) => id !== user?.id)
      : [],
  }));

function ElectionForm({ roster, onDone }: { roster: Roster; onDone: (refusals: string[]) => void }) {
  const { winners } = roster;
  const refusals = useRef<string[]>([]);
  const form = useForm({
    name: winners ? `election:${winners.id}` : 'election',
    stored: toFormValues(roster),
    schema: electionPlan,
    toInput(values) {
      if (describeOutcomes(values, roster).length === 0)
        throw badInput({ heldOn: 'Nothing changes yet. Say who leaves or joins' });
      return toPlan(values, roster);
    },
    run: async (plan) => (refusals.current = await applyElection(plan)),
    success: 'The election is recorded',
    failure: 'The election is not fully recorded. Save again to carry on',
    onDone: () => onDone(refusals.current),
  });
  const { values } = form;
  const step = {
    roster,
    values,
    field: (name: string) => ({ ...form.field(name), value: values[name] ?? '' }),
  };
  const outcomes = describeOutcomes(values, roster);

  return (
    <Form form={form} submitLabel="Record the Election">
      <div className="stack-wide">
        {winners && (
          <p className="notice">{`“${winners.title}” elected ${formatList(winners.names) || 'nobody'}. They are filled in below. Check their positions and terms, and say who leaves.`}</p>
        )}
        <div className="field-short">
          <TextField
            {...form.field('heldOn')}
            label="Election date"
            hint="Old terms end and new ones begin on this day. To correct an election, give its date again."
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

function Done({ refusals }: { refusals: string[] }) {
  // The long form is gone, which would leave the reader looking at the footer.
  const card = useRef<HTMLDivElement>(null);
  useEffect(() => card.current?.focus(), []);
  const dialog = useDialog();
  const isAdmin = useCan('accounts');
  return (
    <>
      <div className="card stack" role="status" tabIndex={-1} ref={card}>
        <h2>The new board is in place</h2>
        {refusals.map((refusal) => (
          <p key={refusal} className="notice">
            {refusal}
          </p>
        ))}
        <p>Under Board, add pictures and put the members in order.</p>
        <p className="row">
          <ButtonLink to="/admin/board">See the Board</ButtonLink>
          {isAdmin && (
            <ButtonLink to="/admin/users" look="outline">
              See the Users
            </ButtonLink>
          )}
        </p>
      </div>
      {isAdmin && <Invitations />}
      {dialog.name === 'link' && <InvitationLinkDialog />}
    </>
  );
}

export function ElectionPage() {
  const [refusals, setRefusals] = useState<string[]>();
  const query = useQuery(rosterQuery(useUser(), useSearchParams()[0].get('vote')));
  return (
    <>
      <ArrowLink to="/admin/board" isBack>
        Back to Board
      </ArrowLink>
      <PageHeading
        title="After an Election"
        subtitle="Hand the site on in one go. Nothing changes until the last step."
      />
      {refusals ? (
        <Done refusals={refusals} />
      ) : (
        <QueryState query={query} failure="Failed to fetch the board">
          {(roster) => <ElectionForm roster={roster} onDone={setRefusals} />}
        </QueryState>
      )}
    </>
  );
}
