import { expect, test } from 'vitest';
import { findDeadline } from './deadlines';

test.each([
  ['calendar days run over a weekend and a month’s end', '2027-01-29', 3, false, '2027-02-01'],
  ['and over a leap day', '2028-02-27', 3, false, '2028-03-01'],
  ['business days from a Friday skip the weekend', '2027-01-29', 1, true, '2027-02-01'],
  ['from a Saturday, Monday is the first', '2027-01-30', 1, true, '2027-02-01'],
  ['ten are two weeks, across a change of the clocks', '2027-03-08', 10, true, '2027-03-22'],
  ['with no days there is no deadline', '2027-03-08', null, true, null],
])('%s', (_, receivedOn, days, isBusinessDays, dueOn) => {
  expect(findDeadline({ days, isBusinessDays }, receivedOn)).toBe(dueOn);
});
