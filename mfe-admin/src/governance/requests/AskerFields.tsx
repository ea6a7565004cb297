import { TextField, useSettings } from '@cairn/ui';
import type { FormField } from '@cairn/ui/editing';

// These are someone else's details, so autofill is off.
export function AskerFields({
  field,
  emailHint,
}: {
  field: (name: 'name' | 'email' | 'phone') => FormField;
  emailHint: string;
}) {
  return (
    <>
      <div className="field-pair">
        <TextField {...field('name')} label="Their name" autoComplete="off" />
        <TextField {...field('phone')} label="Their phone" type="tel" autoComplete="off" isOptional />
      </div>
      <TextField
        {...field('email')}
        label="Their email"
        hint={emailHint}
        type="email"
        autoComplete="off"
        isOptional
      />
    </>
  );
}

export function PlaceFields({ field }: { field: (name: 'location' | 'lotNumber') => FormField }) {
  return (
    <div className="field-pair">
      <TextField {...field('location')} label="Where is it?" isOptional />
      {useSettings().hasLots && <TextField {...field('lotNumber')} label="Lot number" isOptional />}
    </div>
  );
}
