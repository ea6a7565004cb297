import { frequencies, topics, type Choices } from '@cairn/contracts';
import { FieldError, useFormAction, useSettings } from '@cairn/ui';
import { boxName, parsePreferences } from './subscription-forms';

interface TicksProps {
  name: string;
  label: string;
  hint: string;
  options: [value: string, label: string][];
  chosen?: string[];
  isOneOnly?: boolean;
}

/** Uncontrolled, so that boxes checked before hydration stay checked. */
export function Ticks({ name, label, hint, options, chosen = [], isOneOnly }: TicksProps) {
  const { error } = useFormAction().field(name);
  return (
    <fieldset className="field ticks" aria-describedby={`${name}-hint`}>
      <legend>{label}</legend>
      <p className="field-hint" id={`${name}-hint`}>
        {hint}
      </p>
      {options.map(([value, words], index) => (
        <label key={value} className="checkbox">
          <input
            id={index === 0 ? `field-${name}` : undefined}
            {...(isOneOnly
              ? { type: 'radio', name, value }
              : { type: 'checkbox', name: boxName(name, value) })}
            defaultChecked={chosen.includes(value)}
          />
          {words}
        </label>
      ))}
      {error && <FieldError>{error}</FieldError>}
    </fieldset>
  );
}

export function ChoiceFields({ stored }: { stored: Choices }) {
  const { problem } = useFormAction();
  const chosen = problem ? parsePreferences(problem.typed) : stored;
  const places = [...new Set([...useSettings().neighbourhoods, ...stored.neighbourhoods])];

  return (
    <>
      <Ticks
        name="topics"
        label="What would you like to hear about?"
        hint="Emergencies include road closures, power cuts and fire."
        options={Object.entries(topics)}
        chosen={chosen.topics}
      />
      {places.length > 0 && (
        <Ticks
          name="neighbourhoods"
          label="Only some neighborhoods?"
          hint="Leave these empty to hear about them all. News for everyone comes either way."
          options={places.map((name) => [name, name])}
          chosen={chosen.neighbourhoods}
        />
      )}
      <Ticks
        name="frequency"
        label="How often?"
        hint="Emergencies always go at once."
        options={Object.entries(frequencies)}
        chosen={[chosen.frequency ?? stored.frequency]}
        isOneOnly
      />
    </>
  );
}
