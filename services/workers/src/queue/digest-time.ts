import { addDays, dayOf, toInstant, weekdayOf } from '@cairn/contracts';

const FRIDAY = 5;

/** The first Friday at 4 PM Pacific after this instant. */
export function nextDigestAt(now: number) {
  const today = dayOf(now);
  const friday = addDays(today, (FRIDAY - weekdayOf(today) + 7) % 7);
  const fourOn = (date: string) => toInstant(`${date}T16:00`) as string;
  return Date.parse(fourOn(friday)) > now ? fourOn(friday) : fourOn(addDays(friday, 7));
}
