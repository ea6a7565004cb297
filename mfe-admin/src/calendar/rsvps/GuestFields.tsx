import { TextField } from '@cairn/ui';
import type { FormField } from '@cairn/ui/editing';

export function GuestFields({ field }: { field: (name: 'name' | 'partySize' | 'phone') => FormField }) {
  return (
    <>
      <TextField {...field('name')} label="Name" autoComplete="off" />
      <div className="field-pair">
        <TextField {...field('partySize')} label="Party size" inputMode="numeric" />
        <TextField {...field('phone')} label="Phone" type="tel" autoComplete="off" isOptional />
      </div>
    </>
  );
}
