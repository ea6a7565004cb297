import { FieldNotes } from '@cairn/ui';
import type { FormField } from '@cairn/ui/editing';

/** Forms hold only text. */
export const namesToField = (names: string[] = []) => (names.length > 0 ? JSON.stringify(names) : '');
export const namesInField = (value: string) => (value ? (JSON.parse(value) as string[]) : []);

interface TicksFieldProps extends FormField {
  label: string;
  hint?: string;
  options: [value: string, label: string][];
}

export function TicksField({ name, label, hint, options, value, error, theirs, onChange }: TicksFieldProps) {
  const ticked = namesInField(value);
  const labels = new Map(options);

  function toggle(toggled: string) {
    const names = [...labels.keys()].filter((one) => ticked.includes(one) !== (one === toggled));
    onChange({ target: { value: namesToField(names) } });
  }

  return (
    <fieldset className="field" aria-describedby={`field-${name}-notes`}>
      <legend>{label}</legend>
      {hint && <p className="field-hint">{hint}</p>}
      <div className="radios">
        {options.map(([option, words], index) => (
          <label key={option}>
            <input
              type="checkbox"
              id={index === 0 ? `field-${name}` : undefined}
              checked={ticked.includes(option)}
              onChange={() => toggle(option)}
            />
            {words}
          </label>
        ))}
      </div>
      <FieldNotes
        name={name}
        error={error}
        theirs={
          theirs &&
          namesInField(theirs)
            .map((one) => labels.get(one) ?? one)
            .join(', ')
        }
      />
    </fieldset>
  );
}
