import { useSettings, type CheckboxField } from '@cairn/ui';
import type { ComponentProps } from 'react';

/** Forms hold only text. */
export const namesToField = (names: string[] = []) => (names.length > 0 ? JSON.stringify(names) : '');
export const namesInField = (value: string) => (value ? (JSON.parse(value) as string[]) : []);

/** Left out on a site that has no neighbourhoods. */
export function NeighbourhoodsField({
  name,
  value,
  error,
  onChange,
}: Omit<ComponentProps<typeof CheckboxField>, 'label'>) {
  const chosen = namesInField(value);
  const options = [...new Set([...useSettings().neighbourhoods, ...chosen])];
  if (options.length === 0) return null;

  function toggle(toggled: string) {
    const names = options.filter((option) => chosen.includes(option) !== (option === toggled));
    onChange({ target: { value: namesToField(names) } });
  }

  return (
    <fieldset className="field" id={`field-${name}`}>
      <legend>Neighbourhoods</legend>
      <p className="field-hint">Leave them all unticked when it is for everyone.</p>
      <div className="radios">
        {options.map((option) => (
          <label key={option}>
            <input type="checkbox" checked={chosen.includes(option)} onChange={() => toggle(option)} />
            {option}
          </label>
        ))}
      </div>
      {error && <p className="field-error">{error}</p>}
    </fieldset>
  );
}
