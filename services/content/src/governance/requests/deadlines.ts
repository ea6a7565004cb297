import { addDays, getWeekday } from '@cairn/contracts';

/** Holidays count as business days, so a deadline may come early but never late. */
export function addBusinessDays(date: string, days: number) {
  let day = date;
  for (let left = days; left > 0;) {
    day = addDays(day, 1);
    if (![0, 6].includes(getWeekday(day))) left -= 1;
  }
  return day;
}

/** The last day for an answer. The day that it came in does not count. */
export function findDeadline(
  { days, isBusinessDays }: { days: number | null; isBusinessDays: boolean },
  receivedOn: string,
) {
  if (days === null) return null;
  return isBusinessDays ? addBusinessDays(receivedOn, days) : addDays(receivedOn, days);
}
