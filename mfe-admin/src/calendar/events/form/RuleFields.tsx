import { formatRecurrence, partsOfRule, recurrencePatterns } from '@cairn/contracts';
import { RadioField, SelectField, TextField } from '@cairn/ui';
import { monthlyChoice, monthlyChoices } from './monthly';
import { toRepeatingValues, getStartDay } from './repeating';
import type { FieldsProps } from './values';
import { WeekdaysField } from './WeekdaysField';

const INTERVAL_LABELS: Partial<Record<string, string>> = {
  daily: 'Interval (days)',
  weekly: 'Interval (weeks)',
  monthly: 'Interval (months)',
  yearly: 'Interval (years)',
};

function MonthlyField({ field, values }: FieldsProps) {
  const day = getStartDay(values);
  if (!day) return null;
  const month = Number(values.recurrenceInterval) > 1 ? 'of the month' : 'of each month';
  return (
    <div className="radios-stacked">
      <RadioField
        {...field('monthlyOn')}
        label="Repeats on"
        value={monthlyChoice(values.monthlyOn, day)?.name}
        options={Object.fromEntries(
          monthlyChoices(day).map(({ name, label }) => [name, `${label} ${month}`]),
        )}
      />
    </div>
  );
}

/** Which days a series falls on. */
export function RuleFields({ field, values, event }: FieldsProps) {
  const { recurrencePattern: pattern, recurrenceRule } = values;
  const canKeep = toRepeatingValues(event).recurrencePattern === 'kept';
  const hasOwnInterval = pattern === 'kept' || (pattern === 'custom' && partsOfRule(recurrenceRule).INTERVAL);

  return (
    <>
      <div className="field-pair">
        <SelectField
          {...field('recurrencePattern')}
          label="Frequency"
          hint={event && pattern === 'kept' ? formatRecurrence(event) : undefined}
          options={{ ...(canKeep && { kept: 'Keep as it is' }), ...recurrencePatterns }}
        />
        {!hasOwnInterval && (
          <TextField
            {...field('recurrenceInterval')}
            label={INTERVAL_LABELS[pattern] ?? 'Interval'}
            type="number"
            inputMode="numeric"
            min={1}
            max={30}
          />
        )}
      </div>
      {pattern === 'weekly' && <WeekdaysField {...field('weekdays')} day={getStartDay(values)} />}
      {pattern === 'monthly' && <MonthlyField field={field} values={values} />}
      {pattern === 'custom' && (
        <TextField
          {...field('recurrenceRule')}
          label="Repeat rule"
          hint="An RRULE, as calendar programs write it. For every first and third Monday: FREQ=MONTHLY;BYDAY=1MO,3MO"
          autoCapitalize="characters"
          spellCheck={false}
        />
      )}
    </>
  );
}
