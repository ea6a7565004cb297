import { weekdayCodes, weekdays } from '@cairn/contracts';
import { joinWeekdays, weekdayCodeOf } from './rule';

interface WeekdaysFieldProps {
  /** The day on which the series starts. */
  day: string;
  value: string;
  onChange: (event: { target: { value: string } }) => void;
}

export function WeekdaysField({ day, value, onChange }: WeekdaysFieldProps) {
  const chosen = (value || weekdayCodeOf(day)).split(',');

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
    </fieldset>
  );
}
