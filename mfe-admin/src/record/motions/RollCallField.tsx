import { memberVotes } from '@cairn/contracts';
import { Button, FieldError, SelectField, TextField } from '@cairn/ui';
import type { FieldOf } from '@cairn/ui/editing';
import { useState } from 'react';
import type { Voter } from './values';

/** Forms hold only text, so the roll is kept as JSON. */
export function RollCallField({ value, error, onChange }: Omit<ReturnType<FieldOf<'rollCall'>>, 'name'>) {
  const roll = JSON.parse(value) as Voter[];
  const [newcomer, setNewcomer] = useState('');
  const set = (voters: Voter[]) => onChange({ target: { value: JSON.stringify(voters) } });

  function add() {
    const name = newcomer.trim();
    if (name && !roll.some((voter) => voter.name === name)) set([...roll, { name, vote: '' }]);
    setNewcomer('');
  }

  return (
    <div className="roll-call" id="field-rollCall" tabIndex={-1} role="group" aria-label="Roll call">
      {roll.some(({ vote }) => !vote) && (
        <Button
          look="outline"
          icon="check"
          onClick={() => set(roll.map((one) => ({ ...one, vote: one.vote || 'for' })))}
        >
          {roll.some(({ vote }) => vote) ? 'The Rest Voted For' : 'All Voted For'}
        </Button>
      )}
      {roll.map((voter, place) => (
        <div key={place} className="roll-call-row">
          <SelectField
            name={`vote-${place}`}
            label={voter.name}
            placeholder="Choose"
            options={memberVotes}
            value={voter.vote}
            onChange={({ target }) =>
              set(roll.map((one) => (one === voter ? { ...one, vote: target.value } : one)))
            }
          />
          <Button look="quiet" about={voter.name} onClick={() => set(roll.filter((one) => one !== voter))}>
            Remove
          </Button>
        </div>
      ))}
      {error && <FieldError>{error}</FieldError>}
      <div className="roll-call-row">
        <TextField
          name="newcomer"
          label="Someone else"
          value={newcomer}
          onChange={({ target }) => setNewcomer(target.value)}
          onBlur={add}
          onKeyDown={(event) => {
            if (event.key !== 'Enter') return;
            event.preventDefault();
            add();
          }}
        />
        <Button look="quiet" about="someone else" onClick={add}>
          Add
        </Button>
      </div>
    </div>
  );
}
