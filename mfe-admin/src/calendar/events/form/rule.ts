import { partsOfRule, weekdayCodes, getWeekday, type CalendarEvent } from '@cairn/contracts';
import { monthlyChoice, monthlyChoices } from './monthly';

/**
 * The controls for which days a series falls on. Empty `weekdays` means the start's weekday. The pattern 'kept' means a
 * stored rule that the controls cannot express.
 */
type RuleControls = Record<
  'recurrencePattern' | 'recurrenceInterval' | 'weekdays' | 'monthlyOn' | 'recurrenceRule',
  string
>;

const WEEKLY: RuleControls = {
  recurrencePattern: 'weekly',
  recurrenceInterval: '1',
  weekdays: '',
  monthlyOn: 'date',
  recurrenceRule: '',
};

export const toWeekdayCode = (day: string) => weekdayCodes[getWeekday(day)] ?? '';

/** Weekdays in order, as the control's value. Empty if only the start's weekday, so that it follows the start. */
export function joinWeekdays(codes: string[], day: string) {
  const joined = weekdayCodes.filter((code) => codes.includes(code)).join();
  return joined === toWeekdayCode(day) ? '' : joined;
}

/** The control values equivalent to an RRULE, if there are any. */
function readRule(rule: string, day: string, storedInterval: number): Partial<RuleControls> | undefined {
  const { FREQ = '', INTERVAL, WKST = 'MO', BYDAY, BYSETPOS, BYMONTHDAY, ...others } = partsOfRule(rule);
  const interval = Number(INTERVAL ?? storedInterval);
  if (Object.keys(others).length > 0 || interval > 30 || (BYDAY && BYMONTHDAY)) return undefined;

  const plain = { recurrencePattern: FREQ.toLowerCase(), recurrenceInterval: String(interval) };
  if (!BYDAY && !BYMONTHDAY) return BYSETPOS ? undefined : plain;

  if (FREQ === 'MONTHLY') {
    const part = BYDAY ? `BYDAY=${BYSETPOS ?? ''}${BYDAY}` : `BYMONTHDAY=${BYMONTHDAY}`;
    const choice = monthlyChoices(day).find((choice) => choice.part === part.replace('+', ''));
    return choice && { ...plain, monthlyOn: choice.name };
  }

  if (FREQ !== 'WEEKLY' || !BYDAY || BYSETPOS) return undefined;
  // When weeks are skipped, it matters which of them a Sunday belongs to.
  const sundayComesLast = interval > 1 && WKST !== 'SU' && BYDAY !== 'SU' && BYDAY.includes('SU');
  return sundayComesLast ? undefined : { ...plain, weekdays: joinWeekdays(BYDAY.split(','), day) };
}

export function toRuleControls(event: CalendarEvent | undefined, day: string): RuleControls {
  if (!event?.isRecurring) return WEEKLY;
  const { recurrencePattern, recurrenceInterval, recurrenceRule } = event;
  return {
    ...WEEKLY,
    recurrencePattern: recurrencePattern && recurrencePattern !== 'custom' ? recurrencePattern : 'kept',
    recurrenceInterval: String(recurrenceInterval),
    recurrenceRule: recurrenceRule ?? '',
    ...(recurrenceRule && readRule(recurrenceRule, day, recurrenceInterval)),
  };
}

/** The RRULE for the controls, or null if the frequency alone is enough. */
export function toRule(
  { recurrencePattern, recurrenceRule, weekdays, monthlyOn }: RuleControls,
  day: string,
) {
  if (recurrencePattern === 'custom' || recurrencePattern === 'kept') return recurrenceRule;
  if (recurrencePattern === 'weekly' && weekdays) return `FREQ=WEEKLY;WKST=SU;BYDAY=${weekdays}`;
  const choice = recurrencePattern === 'monthly' && day ? monthlyChoice(monthlyOn, day) : undefined;
  return choice && choice.name !== 'date' ? `FREQ=MONTHLY;${choice.part}` : null;
}

export const followsTheDate = ({ recurrencePattern, weekdays }: RuleControls) =>
  recurrencePattern === 'monthly' || (recurrencePattern === 'weekly' && !weekdays);

/** A warning when a series will skip months or years that lack its date. */
export function describeSkippedDates(controls: RuleControls, day: string) {
  if (controls.recurrencePattern === 'yearly' && day.endsWith('-02-29'))
    return 'Only leap years have a February 29, so the other years are skipped.';
  if (controls.recurrencePattern !== 'monthly' || toRule(controls, day)) return undefined;
  if (day.endsWith('-29')) return 'February is skipped, except in leap years, because it has no 29th.';
  if (day.endsWith('-30')) return 'February is skipped, because it has no 30th.';
  if (day.endsWith('-31'))
    return 'Short months are skipped, because they have no 31st. To include them, choose the last day of each month.';
  return undefined;
}
