import type { NextDates } from '@cairn/contracts';
import type { Expanded } from './slots';

const DATES_SHOWN = 6;

/** Omits past dates, unless they are the ones being edited. */
export function presentNextDates({ occurrences, isEndless }: Expanded, edited: string): NextDates {
  const starts = occurrences.map(({ eventDate }) => eventDate).sort();
  const from = Math.min(Date.now(), Date.parse(edited));
  return {
    dates: starts.filter((start) => Date.parse(start) >= from).slice(0, DATES_SHOWN),
    total: isEndless ? null : starts.length,
    last: isEndless ? null : (starts.at(-1) ?? null),
  };
}
