import { useSettings } from '@cairn/ui';
import type { FormField } from '@cairn/ui/editing';
import { TicksField } from '../frame/TicksField';

/** Forms hold only text. */
export const namesToField = (names: string[] = []) => (names.length > 0 ? JSON.stringify(names) : '');
export const namesInField = (value: string) => (value ? (JSON.parse(value) as string[]) : []);

/** Left out on a site that has no neighbourhoods. */
export function NeighbourhoodsField({
  name,
  value,
  error,
  hint = 'Leave them all unticked when it is for everyone.',
  onChange,
}: FormField & { hint?: string }) {
  const chosen = namesInField(value);
  const options = [...new Set([...useSettings().neighbourhoods, ...chosen])];
  if (options.length === 0) return null;

  return (
    <TicksField
      name={name}
      label="Neighbourhoods"
      hint={hint}
      options={options.map((option) => [option, option])}
      ticked={chosen}
      error={error}
      onChange={(names) => onChange({ target: { value: namesToField(names) } })}
    />
  );
}
