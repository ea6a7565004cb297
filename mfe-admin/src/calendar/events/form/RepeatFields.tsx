import { daysBetween, MAX_EVENT_COUNT } from '@cairn/contracts';
import { SelectField, TextField } from '@cairn/ui';
import { endings, getStartDay } from './repeating';
import { describeSkippedDates } from './rule';
import { RuleFields } from './RuleFields';
import { toDatePart } from './timing';
import type { FieldsProps, Values } from './values';

/** The end of one event is easily taken for the end of the series. */
function getLengthWarning({ eventDate, endDate }: Values) {
  const days = daysBetween(toDatePart(eventDate), toDatePart(endDate)) + 1;
  return (
    days > 7 &&
    `With this end date, each event lasts ${days} days. To say when the series stops, use Ends below.`
  );
}

export function RepeatFields({ field, values, event }: FieldsProps) {
  const warnings = [describeSkippedDates(values, getStartDay(values)), getLengthWarning(values)].filter(
    Boolean,
  );
  return (
    <>
      <RuleFields field={field} values={values} event={event} />
      {warnings.length > 0 && (
        <p className="notice" role="status">
          {warnings.join(' ')}
        </p>
      )}
      <div className="field-pair">
        <SelectField {...field('ending')} label="Ends" options={endings} />
        {values.ending === 'count' && (
          <TextField
            {...field('recurrenceCount')}
            label="Number of events"
            type="number"
            inputMode="numeric"
            min={1}
            max={MAX_EVENT_COUNT}
          />
        )}
        {values.ending === 'until' && (
          <TextField {...field('recurrenceEndDate')} label="Last date" type="date" max="2999-12-31" />
        )}
      </div>
    </>
  );
}
