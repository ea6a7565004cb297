import { Icon } from '@cairn/ui';

interface TicksFieldProps {
  name: string;
  label: string;
  hint?: string;
  options: [value: string, label: string][];
  ticked: string[];
  error?: string;
  onChange: (ticked: string[]) => void;
}

export function TicksField({ name, label, hint, options, ticked, error, onChange }: TicksFieldProps) {
  const toggle = (toggled: string) =>
    onChange(options.map(([one]) => one).filter((one) => ticked.includes(one) !== (one === toggled)));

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
