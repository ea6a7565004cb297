import { MAX_EVENT_COUNT, partsOfRule, recurrencePatterns } from '@cairn/contracts';
import { SelectField, TextField } from '@cairn/ui';
import { monthlyChoice, monthlyChoices } from './monthly';
import { endings, startDayOf } from './repeating';
import { skippingOf } from './rule';
import type { FieldsProps } from './values';
import { WeekdaysField } from './WeekdaysField';

const INTERVAL_LABELS: Partial<Record<string, string>> = {
  daily: 'Interval (days)',
  weekly: 'Interval (weeks)',
  monthly: 'Interval (months)',
  yearly: 'Interval (years)',
};
const WHOLE_NUMBER = { type: 'number', inputMode: 'numeric', min: 1 } as const;

export function RepeatFields({ field, values }: FieldsProps) {
  const { recurrencePattern: pattern, ending } = values;
  const day = startDayOf(values);
  const skipping = skippingOf(values, day);
  const ruleHasInterval = pattern === 'custom' && partsOfRule(values.recurrenceRule).INTERVAL;

  return (
    <>
      <div className="field-pair">
        <SelectField {...field('recurrencePattern')} label="Frequency" options={recurrencePatterns} />
        {!ruleHasInterval && (
          <TextField
            {...field('recurrenceInterval')}
            {...WHOLE_NUMBER}
            label={INTERVAL_LABELS[pattern] ?? 'Interval'}
            max={30}
          />
        )}
      </div>
      {pattern === 'weekly' && <WeekdaysField {...field('weekdays')} day={day} />}
      {pattern === 'monthly' && day && (
        <SelectField
          {...field('monthlyOn')}
          label="Repeats on"
          value={monthlyChoice(values.monthlyOn, day)?.name}
          options={Object.fromEntries(monthlyChoices(day).map(({ name, label }) => [name, label]))}
        />
      )}
      {pattern === 'custom' && (
        <TextField
          {...field('recurrenceRule')}
          label="Repeat rule"
          hint="For what the other frequencies cannot say, written as calendar programs do (an RRULE). FREQ=MONTHLY;BYDAY=1MO,3MO is every first and third Monday."
          autoCapitalize="characters"
          spellCheck={false}
        />
      )}
      {skipping && (
        <p className="notice" role="status">
          {skipping}
        </p>
      )}
      <div className="field-pair">
        <SelectField {...field('ending')} label="Ends" options={endings} />
        {ending === 'count' && (
          <TextField
            {...field('recurrenceCount')}
            {...WHOLE_NUMBER}
            label="Number of events"
            max={MAX_EVENT_COUNT}
          />
        )}
        {ending === 'until' && (
          <TextField {...field('recurrenceEndDate')} label="Last date" type="date" max="2999-12-31" />
        )}
      </div>
    </>
  );
}
