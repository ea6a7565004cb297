import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatNoticePeriod, noticeCountdown, noticeWindow } from './meeting-notices.terms';
import { addDays, daysBetween } from '../base/time';
import { toInstant } from '../base/time.input';

const annual = { leastDays: 14, mostDays: 50 };

test.each([
  ['an evening that is already tomorrow in UTC', '2027-06-15T19:00', '2027-04-26', '2027-06-01'],
  ['just after midnight, with the clocks gone forward', '2027-03-20T00:15', '2027-01-29', '2027-03-06'],
  ['just before midnight, with the clocks gone back', '2027-11-10T23:45', '2027-09-21', '2027-10-27'],
  ['the day that has 23 hours', '2027-03-14T03:00', '2027-01-23', '2027-02-28'],
  ['the day that has 25 hours', '2027-11-07T23:30', '2027-09-18', '2027-10-24'],
  ['after a leap day', '2028-03-10T10:00', '2028-01-20', '2028-02-25'],
])('days are counted on the Pacific calendar: %s', (_, start, firstDay, lastDay) => {
  expect(noticeWindow(annual, toInstant(start))).toEqual({ firstDay, lastDay });
});

test('the hour of a meeting never moves its last day', () => {
  const cases = [fc.nat(1500), fc.nat(23), fc.nat(365)];
  const property = fc.property(...cases, (offset, hour, leastDays) => {
    const day = addDays('2027-01-01', offset);
    const start = toInstant(`${day}T${String(hour).padStart(2, '0')}:30`);
    expect(daysBetween(noticeWindow({ leastDays, mostDays: null }, start).lastDay, day)).toBe(leastDays);
  });
  fc.assert(property, { seed: 14 });
});

test.each([
  ['2027-04-25', 'early', 37, 'It is too early to give notice. The first day is Monday, April 26, 2027'],
  ['2027-04-26', 'open', 36, '36 days left to give notice. The last day is Tuesday, June 1, 2027.'],
  ['2027-05-31', 'open', 1, '1 day left'],
  ['2027-06-01', 'open', 0, 'Today is the last day'],
  ['2027-06-02', 'late', -1, 'The last day to give notice has passed'],
])('the countdown on %s', (today, phase, daysLeft, words) => {
  const countdown = noticeCountdown({ firstDay: '2027-04-26', lastDay: '2027-06-01' }, today);
  expect(countdown).toEqual({ phase, daysLeft, text: expect.stringContaining(words) });
});

test('a rule reads in plain words', () => {
  const rules = [annual, { leastDays: 1, mostDays: null }, { leastDays: 7, mostDays: 7 }];
  expect(rules.map(formatNoticePeriod)).toEqual([
    '14 to 50 days before',
    'at least 1 day before',
    'exactly 7 days before',
  ]);
});
