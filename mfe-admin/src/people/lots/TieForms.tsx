import { lotRoles, namedTie, tieChanges, type Lot, type LotPerson } from '@cairn/contracts';
import { RadioField, TextField } from '@cairn/ui';
import { FormDialog, useDialogForm, type FormField } from '@cairn/ui/editing';
import { formatName } from './format-lots';
import { NO_PEOPLE, parsePerson } from './person-values';
import { PersonFields } from './PersonFields';

function TieFields({ field }: { field: (name: 'role' | 'startsOn' | 'endsOn') => FormField }) {
  return (
    <>
      <RadioField {...field('role')} label="Role" options={lotRoles} />
      <div className="field-pair">
        <TextField {...field('startsOn')} label="From" hint="Their first day." type="date" isOptional />
        <TextField {...field('endsOn')} label="Until" hint="The day they leave." type="date" isOptional />
      </div>
    </>
  );
}

export function AddTieForm({ lot: { id, number } }: { lot: Lot }) {
  const form = useDialogForm({
    name: `lot-tie:${id}:new`,
    stored: { role: 'owner', startsOn: '', endsOn: '', ...NO_PEOPLE },
    schema: namedTie,
    toInput: (values) => ({ ...values, ...parsePerson(values, 0) }),
    run: (body, api) => api('POST /api/admin/lots/:id/people', { params: { id }, body }),
    success: 'Person added successfully',
    failure: 'Failed to add the person',
  });
  return (
    <FormDialog
      form={form}
      title="Add Person"
      description={`A co-owner, tenant, manager or past owner of lot ${number}. Nobody is emailed.`}
      submitLabel="Add Person"
    >
      <PersonFields index={0} label="Who" field={form.field} />
      <TieFields field={form.field} />
    </FormDialog>
  );
}

export function EditTieForm({ lot: { id }, tie }: { lot: Lot; tie: LotPerson }) {
  const { tieId, role, signer, startsOn, endsOn, updatedAt } = tie;
  const form = useDialogForm({
    name: `lot-tie:${tieId}`,
    stored: { role, signer: signer ?? '', startsOn: startsOn ?? '', endsOn: endsOn ?? '' },
    schema: tieChanges,
    run: (body, api) =>
      api('PUT /api/admin/lots/:id/people/:tieId', { params: { id, tieId }, body: { ...body, updatedAt } }),
    success: 'Saved successfully',
    failure: 'Failed to save',
  });
  return (
    <FormDialog
      form={form}
      title="Change Role or Dates"
      description={`For ${formatName(tie)}. When they move out, fill in Until.`}
      submitLabel="Save Changes"
    >
      <TieFields field={form.field} />
      <TextField
        {...form.field('signer')}
        label="Who signs"
        hint="For a trust, an estate or a company."
        isOptional
      />
    </FormDialog>
  );
}
