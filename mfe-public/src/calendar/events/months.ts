import { addDays, daysBetween, formatMonth, getWeekday } from '@cairn/contracts';

// A month is written "2027-03" and a day "2027-03-15", so both sort and compare as text.
const MONTH = /^(19|2\d)\d\d-(0[1-9]|1[0-2])$/;

export const toMonth = (day: string) => day.slice(0, 7);

export const getFirstDay = (month: string) => `${month}-01`;

export const getLastDay = (month: string) => addDays(getFirstDay(addMonths(month, 1)), -1);

export const formatMonthName = (month: string) => formatMonth(getFirstDay(month));

export const monthPath = (month: string) => `/calendar?month=${month}`;

export function addMonths(month: string, months: number) {
  const first = new Date(getFirstDay(month));
  first.setUTCMonth(first.getUTCMonth() + months);
  return toMonth(first.toISOString());
}

/** The same day of another month, or that month's last if it is too short. */
export function sameDayIn(month: string, day: string) {
  const same = month + day.slice(7);
  return same < getLastDay(month) ? same : getLastDay(month);
}

function daysIn(month: string) {
  const first = getFirstDay(month);
  return Array.from({ length: daysBetween(first, getLastDay(month)) + 1 }, (_, days) => addDays(first, days));
}

/** Rows from Sunday to Saturday, with null where a day belongs to another month. */
export function listWeeks(month: string) {
  const days = daysIn(month);
  const blanks = getWeekday(getFirstDay(month));
  return Array.from({ length: Math.ceil((blanks + days.length) / 7) }, (_, week) =>
    Array.from({ length: 7 }, (_, weekday) => days[week * 7 + weekday - blanks] ?? null),
  );
}

/** The month in a URL parameter, if it is valid. */
export const readMonth = (text: string | null) => (text && MONTH.test(text) ? text : undefined);

export function readDay(text: string | null) {
  const month = text && readMonth(toMonth(text));
  return month ? daysIn(month).find((day) => day === text) : undefined;
}
