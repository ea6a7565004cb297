import { Icon } from '@cairn/ui';

interface TicksFieldProps {
  name: string;
  label: string;
  hint?: string;
  options: [value: string, label: string][];
  value: string;
  error?: string;
  onChange: (event: { target: { value: string } }) => void;
}

/** Forms hold only text, so what is ticked is kept one to a line. */
export const ticksIn = (value: string) => value.split('\n').filter(Boolean);

export function TicksField({ name, label, hint, options, value, error, onChange }: TicksFieldProps) {
  const ticked = ticksIn(value);

  function toggle(toggled: string) {
    const next = options.map(([one]) => one).filter((one) => ticked.includes(one) !== (one === toggled));
    onChange({ target: { value: next.join('\n') } });
  }

  return (
    <fieldset className="field">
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
      {error && (
        <p className="field-error">
          <Icon name="alert" /> {error}
        </p>
      )}
    </fieldset>
  );
}
