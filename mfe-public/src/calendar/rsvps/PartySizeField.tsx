import { formatPeople, MAX_PARTY_SIZE } from '@cairn/contracts';
import { SelectField, useFormAction } from '@cairn/ui';

const SIZES = Array.from({ length: MAX_PARTY_SIZE }, (_, index): [string, string] => [
  String(index + 1),
  formatPeople(index + 1),
]);

export function PartySizeField({ size = 1 }: { size?: number }) {
  const field = useFormAction().field('partySize');
  return (
    <SelectField
      {...field}
      defaultValue={field.defaultValue ?? size}
      label="Party size"
      hint="Count yourself and any children."
      options={SIZES}
    />
  );
}
