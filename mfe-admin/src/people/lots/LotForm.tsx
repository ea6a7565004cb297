import { newLot, type Lot } from '@cairn/contracts';
import { SelectField, TextArea, TextField, useSettings } from '@cairn/ui';
import { FormDialog, useDialogForm } from '@cairn/ui/editing';
import { NO_PEOPLE, isFilled, parsePerson } from './person-values';
import { PersonFields } from './PersonFields';

export function LotForm({ lot }: { lot?: Lot }) {
  const { neighbourhoods } = useSettings();
  const form = useDialogForm({
    name: `lot:${lot?.id ?? 'new'}`,
    stored: {
      number: lot?.number ?? '',
      parcel: lot?.parcel ?? '',
      address: lot?.address ?? '',
      neighbourhood: lot?.neighbourhood ?? '',
      weight: lot?.weight ?? '1',
      ...NO_PEOPLE,
    },
    schema: newLot,
    toInput: (values) => ({ ...values, people: isFilled(values, 0) ? [parsePerson(values, 0)] : [] }),
    record: lot,
    run: (body, api) => api('POST /api/admin/lots', { body }),
    update: ({ id, updatedAt }, body, api) =>
      api('PUT /api/admin/lots/:id', { params: { id }, body: { ...body, updatedAt } }),
    success: lot ? 'Lot updated successfully' : 'Lot added successfully',
    failure: lot ? 'Failed to update lot' : 'Failed to add lot',
  });
  const { field } = form;
  const names = [...new Set([...neighbourhoods, lot?.neighbourhood ?? []].flat())];

  return (
    <FormDialog form={form} title={lot ? 'Edit Lot' : 'Add Lot'} submitLabel={lot ? 'Update Lot' : 'Add Lot'}>
      <div className="field-pair">
        <TextField {...field('number')} label="Lot number" autoComplete="off" />
        <TextField {...field('parcel')} label="Parcel number" autoComplete="off" isOptional />
      </div>
      <TextArea
        {...field('address')}
        label="Street address"
        hint="Include the town and ZIP code. Letters go here unless an owner has another address."
        rows={2}
        autoComplete="off"
      />
      {names.length > 0 && (
        <SelectField
          {...field('neighbourhood')}
          label="Neighborhood"
          options={[['', 'None'], ...names.map((name): [string, string] => [name, name])]}
        />
      )}
      <TextField
        {...field('weight')}
        label="Voting weight"
        hint="Such as 1, 0.5 or 1/3."
        autoComplete="off"
      />
      {!lot && <PersonFields index={0} label="Owner (you can add more later)" field={field} />}
    </FormDialog>
  );
}
