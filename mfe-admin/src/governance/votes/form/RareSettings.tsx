import { coOwnerRules, type FieldErrors } from '@cairn/contracts';
import { Button, CheckboxField, FieldNotes, QueryState, SelectField, TextField } from '@cairn/ui';
import type { FieldOf } from '@cairn/ui/editing';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { formatNames, listOwners } from '../../../people/lots/format-lots';
import { lotsQuery } from '../../../people/lots/lots.queries';
import { listField } from '../list-field';
import { Fold } from '../parts';
import { NO_EXCLUSION, type VoteField } from './values';

interface Props {
  field: FieldOf<VoteField>;
  errors?: FieldErrors;
}

function Exclusions({ field, errors }: Props) {
  const { rows, add } = listField(field('exclusions'), NO_EXCLUSION, errors);
  const [chosen, setChosen] = useState('');
  function exclude() {
    // Several lots are often excluded for one reason.
    if (chosen) add({ lotId: chosen, reason: rows.at(-1)?.values.reason ?? '' });
    setChosen('');
  }
  return (
    <QueryState query={useQuery(lotsQuery({}))} failure="Failed to fetch the lots">
      {({ items }) => (
        <>
          {rows.map(({ values: { lotId }, field, remove }) => {
            const number = items.find(({ id }) => id === lotId)?.number ?? '(deleted)';
            return (
              <div key={lotId} className="card stack">
                <TextField
                  {...field('reason')}
                  label={`Why lot ${number} is excluded`}
                  hint="Its owners can read this."
                />
                <CheckboxField
                  {...field('followsOthers')}
                  label="The association owns it, and its vote is split as the others vote"
                />
                <Button look="quiet" icon="close" about={`lot ${number}`} onClick={remove}>
                  Let It Vote
                </Button>
              </div>
            );
          })}
          <FieldNotes name="exclusions" error={field('exclusions').error} />
          <SelectField
            name="excluding"
            label="Lot to exclude"
            placeholder="Choose a lot"
            value={chosen}
            onChange={({ target }) => setChosen(target.value)}
            options={items
              .filter(({ id }) => !rows.some(({ values }) => values.lotId === id))
              .map((lot) => [
                lot.id,
                `${lot.number}: ${formatNames(listOwners(lot)) || 'no owner on record'}`,
              ])}
          />
          <Button look="outline" icon="plus" disabled={!chosen} onClick={exclude}>
            Exclude This Lot
          </Button>
          {rows.length > 0 && (
            <CheckboxField
              {...field('countsExcluded')}
              label="Excluded lots still count among all votes, and so toward the size of the quorum"
            />
          )}
        </>
      )}
    </QueryState>
  );
}

export function RareSettings({ field, errors = {} }: Props) {
  const hasError = (pattern: RegExp) => Object.keys(errors).some((name) => pattern.test(name));
  return (
    <div>
      <Fold title="Record date, co-owners and replacing a ballot" isOpen={hasError(/recordOn|Replacing/)}>
        <CheckboxField
          {...field('followsSales')}
          label="There is no record date: a lot’s vote passes to its buyer"
        />
        {!field('followsSales').value && (
          <TextField
            {...field('recordOn')}
            label="Record date"
            hint="Whoever owns a lot on this day votes for it. Left empty, it is the day that you open the vote."
            type="date"
            isOptional
          />
        )}
        <SelectField {...field('coOwnerRule')} label="When co-owners disagree" options={coOwnerRules} />
        {field('secret').value ? (
          <p className="muted">A secret ballot cannot be replaced, since nobody can tell which one it is.</p>
        ) : (
          <CheckboxField
            {...field('allowsReplacing')}
            label="An owner may replace their ballot until the vote closes"
          />
        )}
      </Fold>
      {field('eventId').value && (
        <Fold title="Proxies" isOpen={hasError(/prox/i)}>
          <CheckboxField {...field('allowsProxies')} label="Owners may name a proxy" />
          {field('allowsProxies').value && (
            <div className="field-pair">
              <TextField {...field('proxyMonths')} label="Months that a proxy lasts" inputMode="numeric" />
              <TextField
                {...field('mostProxies')}
                label="Most for one holder"
                inputMode="numeric"
                isOptional
              />
            </div>
          )}
        </Fold>
      )}
      <Fold title="Lots that may not vote" isOpen={hasError(/exclusions/)}>
        <Exclusions field={field} errors={errors} />
      </Fold>
    </div>
  );
}
