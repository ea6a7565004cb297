import { weekdayCodes, weekdays } from '@cairn/contracts';
import { FieldNotes } from '@cairn/ui';
import type { FormField } from '@cairn/ui/editing';
import { joinWeekdays, toWeekdayCode } from './rule';

interface WeekdaysFieldProps extends FormField {
  /** The day on which the series starts. */
  day: string;
}

export function WeekdaysField({ day, name, value, theirs, onChange }: WeekdaysFieldProps) {
  const split = (codes: string) => (codes || toWeekdayCode(day)).split(',');
  const spell = (codes: string) =>
    weekdays.filter((_, index) => split(codes).includes(weekdayCodes[index] ?? '')).join(', ');
  const chosen = split(value);

  function toggle(code: string) {
    const codes = chosen.includes(code) ? chosen.filter((other) => other !== code) : [...chosen, code];
    onChange({ target: { value: joinWeekdays(codes, day) } });
  }

  return (
    <fieldset className="field">
      <legend>Repeats on</legend>
      <div className="radios event-weekdays">
        {weekdayCodes.map((code, index) => (
          <label key={code}>
            <input
              type="checkbox"
              aria-label={weekdays[index]}
              checked={chosen.includes(code)}
              onChange={() => toggle(code)}
            />
            {weekdays[index]?.slice(0, 3)}
          </label>
        ))}
      </div>
      <FieldNotes name={name} theirs={theirs === undefined ? undefined : spell(theirs)} />
    </fieldset>
  );
}
