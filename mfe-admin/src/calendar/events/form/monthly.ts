import { addDays, weekdayCodes, getWeekday, weekdays } from '@cairn/contracts';

const WEEKS = ['first', 'second', 'third', 'fourth'];

interface MonthlyChoice {
  name: 'date' | 'weekday' | 'last-weekday' | 'last-day';
  label: string;
  /** The matching part of an RRULE. */
  part: string;
}

/** The ways in which a monthly series can start on this day. */
export function monthlyChoices(day: string) {
  const date = Number(day.slice(8));
  const week = Math.ceil(date / 7);
  const weekday = weekdays[getWeekday(day)];
  const code = weekdayCodes[getWeekday(day)];
  const monthEndsWithin = (days: number) => addDays(day, days).slice(0, 7) !== day.slice(0, 7);

  const choices: (MonthlyChoice | false)[] = [
    { name: 'date', label: `Day ${date}`, part: `BYMONTHDAY=${date}` },
    week <= WEEKS.length && {
      name: 'weekday',
      label: `The ${WEEKS[week - 1]} ${weekday}`,
      part: `BYDAY=${week}${code}`,
    },
    monthEndsWithin(7) && {
      name: 'last-weekday',
      label: `The last ${weekday}`,
      part: `BYDAY=-1${code}`,
    },
    monthEndsWithin(1) && { name: 'last-day', label: 'The last day', part: 'BYMONTHDAY=-1' },
  ];
  return choices.filter((choice) => choice !== false);
}

/** The named choice or, if the day has moved and no longer allows it, the closest one. */
export function monthlyChoice(name: string, day: string) {
  const choices = monthlyChoices(day);
  return (
    choices.find((choice) => choice.name === name) ??
    choices.find((choice) => choice.name.endsWith('weekday') === name.endsWith('weekday'))
  );
}
