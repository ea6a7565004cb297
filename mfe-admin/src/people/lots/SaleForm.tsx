import { badInput, sale, toLocalDate, type LotDetails } from '@cairn/contracts';
import { Button, TextField } from '@cairn/ui';
import { FormDialog, useDialogForm } from '@cairn/ui/editing';
import { useState } from 'react';
import { namesInField, TicksField } from '../../core/frame/TicksField';
import { formatName } from './format-lots';
import { NO_PEOPLE, isFilled, parsePerson, PLACES } from './person-values';
import { PersonFields } from './PersonFields';

export function SaleForm({ lot: { id, number, ties } }: { lot: LotDetails }) {
  const [today] = useState(() => toLocalDate(Date.now()));
  const form = useDialogForm({
    name: `lot-sale:${id}`,
    stored: { on: today, staying: '', ...NO_PEOPLE },
    schema: sale,
    toInput(values) {
      const buyers = PLACES.filter((index) => isFilled(values, index)).map((index) =>
        parsePerson(values, index),
      );
      const owners = [...namesInField(values.staying), ...buyers];
      if (owners.length === 0) throw badInput({ name0: 'Name at least one new owner' });
      return { on: values.on, owners };
    },
    run: (body, api) => api('POST /api/admin/lots/:id/transfer', { params: { id }, body }),
    success: 'Sale recorded',
    failure: 'Failed to record the sale',
  });
  const { field, values } = form;
  const [asked, setAsked] = useState(1);
  const shown = Math.max(asked, PLACES.findLastIndex((index) => isFilled(values, index)) + 1);
  const sellers = ties.filter(({ role, endsOn }) => role === 'owner' && !endsOn);

  return (
    <FormDialog
      form={form}
      title="Record a Sale"
      description={`From that day the sellers of lot ${number} lose their access, and each buyer who has an email gets a welcome. Tenants and managers stay.`}
      submitLabel="Record Sale"
    >
      <TextField
        {...field('on')}
        label="Date of sale"
        hint="The day of closing. It can be in the future."
        type="date"
      />
      {sellers.length > 0 && (
        <TicksField
          {...field('staying')}
          label="Does anyone remain an owner?"
          options={sellers.map((tie) => [tie.id ?? '', formatName(tie)])}
        />
      )}
      {PLACES.slice(0, shown).map((index) => (
        <PersonFields
          key={index}
          index={index}
          label={index === 0 ? 'Buyer' : `Buyer ${index + 1}`}
          field={field}
        />
      ))}
      {shown < PLACES.length && (
        <div>
          <Button look="outline" icon="plus" onClick={() => setAsked(shown + 1)}>
            Add Another Buyer
          </Button>
        </div>
      )}
    </FormDialog>
  );
}
