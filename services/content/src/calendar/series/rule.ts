import { addDays, badInput, partsOfRule } from '@cairn/contracts';
import { RRuleTemporal } from 'rrule-temporal';
import { yieldToEventLoop } from '../../core';
import { parseStamp, type Stamp } from './zones';

export const LAST_DAY = '2999-12-31';
const DAYS_IN_SLICE = 3650;
const TOO_FINE = 'Nothing can repeat more often than once a day';

export const badRule = (reason: string) => badInput({ recurrenceRule: reason });

const each = (isValid: (item: string) => boolean) => (value: string) => value.split(',').every(isValid);
const upTo = (max: number) => (item: string) =>
  /^\+?\d+$/.test(item) && Number(item) >= 1 && Number(item) <= max;
const fromEitherEnd = (max: number) => each((item) => upTo(max)(item.replace(/^-/, '')));
const isWeekday = (item: string) => /^(SU|MO|TU|WE|TH|FR|SA)$/.test(item);

// The library silently ignores many invalid parts, so each is validated here first.
const PARTS = new Map<string, (value: string) => boolean>([
  ['FREQ', (value) => ['DAILY', 'WEEKLY', 'MONTHLY', 'YEARLY'].includes(value)],
  ['INTERVAL', upTo(1000)],
  ['COUNT', upTo(Infinity)],
  ['UNTIL', (value) => parseStamp(value) !== undefined],
  ['WKST', isWeekday],
  ['BYDAY', each((item) => isWeekday(item.slice(-2)) && fromEitherEnd(53)(item.slice(0, -2) || '1'))],
  ['BYMONTH', each(upTo(12))],
  ['BYMONTHDAY', fromEitherEnd(31)],
  ['BYYEARDAY', fromEitherEnd(366)],
  ['BYWEEKNO', fromEitherEnd(53)],
  ['BYSETPOS', fromEitherEnd(366)],
  ...['BYHOUR', 'BYMINUTE', 'BYSECOND'].map(
    (name) => [name, (value: string) => /^\d\d?$/.test(value)] as const,
  ),
]);

interface Rule {
  /** Which days, with no end and no time of day: "FREQ=MONTHLY;BYDAY=2TU". */
  days: string;
  count?: number;
  until?: Stamp;
}

/** Parses and validates an RRULE. The time of day comes from the event's start. */
export function parseRule(text: string, interval = 1): Rule {
  const parts = partsOfRule(text);
  const { COUNT, UNTIL, BYHOUR, BYMINUTE, BYSECOND, FREQ, ...days } = parts;
  const hasSeveralTimes = [BYHOUR, BYMINUTE, BYSECOND].some((times) => times?.includes(','));
  if (hasSeveralTimes || /^(HOUR|MINUTE|SECOND)LY$/.test(FREQ ?? '')) throw badRule(TOO_FINE);
  for (const [name, value] of Object.entries(parts)) {
    if (value && PARTS.get(name)?.(value)) continue;
    const part = value === undefined ? name : `${name}=${value}`;
    throw badRule(`The repeat rule cannot be read at “${[...part].slice(0, 40).join('')}”`);
  }
  if (!FREQ) throw badRule('The repeat rule must say how often, such as FREQ=WEEKLY');

  const kept = Object.entries({ FREQ, ...(interval > 1 && { INTERVAL: interval }), ...days });
  return {
    days: kept.map((part) => part.join('=')).join(';'),
    count: COUNT ? Number(COUNT) : undefined,
    until: UNTIL ? parseStamp(UNTIL) : undefined,
  };
}

/**
 * Yields a rule's dates from `start` through `last`. The library gets plain dates, so clock changes cannot drop
 * one, and ten years at a time, so no rule blocks the event loop.
 */
export async function* generateDates(days: string, start: string, last = LAST_DAY) {
  const rruleString = `DTSTART:${start.replaceAll('-', '')}T000000Z\nRRULE:${days}`;
  const rule = new RRuleTemporal({ rruleString, cache: false });
  // Dates and weekdays line up again within 40 years, and long intervals are cheap to search.
  const maxEmptySlices = /^FREQ=(MONTH|YEAR)LY/.test(days) ? 20 : 4;

  let emptySlices = 0;
  for (let from = start; from <= last && emptySlices < maxEmptySlices;) {
    await yieldToEventLoop();
    // Most series are short, so the first slice is too.
    const sliceEnd = addDays(from, from === start ? 400 : DAYS_IN_SLICE);
    const to = sliceEnd < last ? sliceEnd : last;
    const found = rule.between(new Date(from), new Date(to), true);
    for (const { epochMilliseconds } of found) yield new Date(epochMilliseconds).toISOString().slice(0, 10);
    emptySlices = found.length > 0 || from === start ? 0 : emptySlices + 1;
    from = addDays(to, 1);
  }
}
