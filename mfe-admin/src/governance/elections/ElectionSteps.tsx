import { electionOutcomes, formatDate, fullName, type BoardMember, accessNames } from '@cairn/contracts';
import { Button, CheckboxField, RadioField, Section, TextField, SelectField } from '@cairn/ui';
import type { FormField } from '@cairn/ui/editing';
import {
  canAddNewcomer,
  findAccounts,
  newcomerRows,
  listSittingMembers,
  type Roster,
  type Values,
} from './plan';

interface StepProps {
  roster: Roster;
  values: Values;
  field: (name: string) => FormField;
}

function SittingMember({ member, roster, values, field }: StepProps & { member: BoardMember }) {
  const { id, name, termEnd, isActive } = member;
  const outcome = values[`outcome:${id}`];

  /** Only this choice checks their account's box, so a box that was cleared earlier stays clear. */
  function choose({ target }: { target: { value: string } }) {
    field(`outcome:${id}`).onChange({ target });
    const value = isActive && target.value === 'leaves' ? 'yes' : '';
    for (const account of findAccounts(roster, member))
      field(`remove:${account.id}`).onChange({ target: { value } });
  }

  return (
    <div className="card" role="group" aria-label={name}>
      <RadioField
        {...field(`outcome:${id}`)}
        label={termEnd ? `${name} (${isActive ? 'term ends' : 'left on'} ${formatDate(termEnd)})` : name}
        options={electionOutcomes}
        onChange={choose}
      />
      {outcome !== 'leaves' && (
        <div className="field-pair">
          <TextField {...field(`position:${id}`)} label="Position" />
          {outcome === 'elected' && (
            <TextField {...field(`termEnd:${id}`)} label="New term ends" type="date" isOptional />
          )}
        </div>
      )}
    </div>
  );
}

export function SittingStep(props: StepProps) {
  const members = listSittingMembers(props.roster, props.values);
  return (
    <Section title="1. Who stays, and who leaves?">
      {members.map((member) => (
        <SittingMember key={member.id} member={member} {...props} />
      ))}
      {members.length === 0 && <p className="muted">Nobody is on the board yet.</p>}
    </Section>
  );
}

export function NewcomersStep({ roster, values, field }: StepProps) {
  const rows = newcomerRows(values);
  return (
    <Section title="2. Who joins?">
      {rows.map((row) => (
        <div key={row} className="card" role="group" aria-label={`New member ${row + 1}`}>
          <div className="field-pair">
            <TextField {...field(`firstName:${row}`)} label="First name" autoComplete="off" />
            <TextField {...field(`lastName:${row}`)} label="Last name" autoComplete="off" />
          </div>
          <div className="field-pair">
            <TextField {...field(`position:${row}`)} label="Position" />
            <TextField {...field(`termEnd:${row}`)} label="Term ends" type="date" isOptional />
          </div>
          <TextField
            {...field(`email:${row}`)}
            label="Email"
            hint="Residents never see it."
            type="email"
            autoComplete="off"
            isOptional
          />
          {roster.isAdmin && values[`email:${row}`] && (
            <CheckboxField {...field(`invite:${row}`)} label="Invite them to sign in" />
          )}
          {values[`email:${row}`] && values[`invite:${row}`] && (
            <SelectField
              {...field(`access:${row}`)}
              label="Access"
              hint="Only an administrator can manage accounts, backups and email setup."
              options={Object.entries(accessNames).filter(([access]) => access !== 'door')}
            />
          )}
        </div>
      ))}
      {canAddNewcomer(values) && (
        <p className="row">
          <Button
            look="outline"
            icon="plus"
            onClick={() => field('newcomers').onChange({ target: { value: String(rows.length + 1) } })}
          >
            Add a New Member
          </Button>
          {rows.length > 0 && <span className="muted">One that you leave empty is ignored.</span>}
        </p>
      )}
    </Section>
  );
}

export function AccountsStep({ roster, field }: StepProps) {
  if (!roster.isAdmin) {
    return (
      <Section title="3. Whose sign-in ends?">
        <p className="muted">Ask an administrator to invite those who join, and to remove those who leave.</p>
      </Section>
    );
  }
  return (
    <Section title="3. Whose sign-in ends?">
      <p className="muted">
        What they wrote keeps their name. You cannot remove your own account: if you are leaving, ask another
        administrator to do that.
      </p>
      <div>
        {roster.accounts.map((account) => (
          <CheckboxField
            key={account.id}
            {...field(`remove:${account.id}`)}
            label={`Remove ${fullName(account)} (${account.email})`}
          />
        ))}
      </div>
    </Section>
  );
}
