import { setImmediate as nextTurn } from 'node:timers/promises';
import {
  formatDateTime,
  formatTimeZone,
  getTimeZone,
  noticeWindow,
  toCalendarDate,
  toInstant,
  toWallClock,
} from '@cairn/contracts';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { withTimeZone } from './time-zone';

const HOUR = 3_600_000;
const nearby = (time) => fc.integer({ min: -1800, max: 1800 }).map((minutes) => time + minutes * 60_000);
const nearClockChange = fc.oneof(
  ...['2028-03-12T09:00Z', '2028-11-05T08:00Z', '2028-04-01T14:00Z', '2028-09-23T14:00Z'].map((time) =>
    nearby(Date.parse(time)),
  ),
);

// Hours ahead of UTC in January and in July.
describe.each([
  ['America/Los_Angeles', -8, -7, 'PST', 'PDT', 'Pacific Time (PST/PDT)'],
  ['America/Denver', -7, -6, 'MST', 'MDT', 'Mountain Time (MST/MDT)'],
  ['America/Phoenix', -7, -7, 'MST', 'MST', 'Arizona Time (MST)'],
  ['Pacific/Honolulu', -10, -10, 'HST', 'HST', 'Hawaii Time (HST)'],
  ['Pacific/Auckland', 13, 12, 'GMT+13', 'GMT+12', 'Auckland Time (GMT+13/GMT+12)'],
  ['Asia/Kolkata', 5.5, 5.5, 'GMT+5:30', 'GMT+5:30', 'Kolkata Time (GMT+5:30)'],
  ['UTC', 0, 0, 'GMT', 'GMT', 'GMT'],
])('in %s', (zone, january, july, januaryName, julyName, label) => {
  const inZone = (work) => () => withTimeZone(zone, work);
  const atOffset = (wall, hours) => new Date(Date.parse(`${wall}Z`) - hours * HOUR).toISOString();

  test(
    'a time is typed and shown on the local clock',
    inZone(() => {
      const [winter, summer] = [toInstant('2028-01-20T18:30'), toInstant('2028-07-04T00:00')];
      expect([winter, summer]).toEqual([
        atOffset('2028-01-20T18:30', january),
        atOffset('2028-07-04T00:00', july),
      ]);
      expect(formatDateTime(winter)).toBe(`Thursday, January 20, 2028 at 6:30 PM ${januaryName}`);
      expect(formatDateTime(summer)).toBe(`Tuesday, July 4, 2028 at 12:00 AM ${julyName}`);
      expect(formatTimeZone()).toBe(label);
    }),
  );

  test(
    'a bare date lasts until local midnight',
    inZone(() => {
      expect(toInstant('2028-07-31', 'end of day')).toBe(atOffset('2028-08-01T00:00', july));
    }),
  );

  test(
    'a meeting’s noon, sent back as it was answered, is the same day',
    inZone(() => {
      for (const day of ['2028-01-01', '2028-07-01', '2028-12-31'])
        expect(toCalendarDate(toInstant(`${day}T12:00`))).toBe(day);
    }),
  );

  test(
    'notice days are counted on the local calendar',
    inZone(() => {
      for (const time of ['00:15', '23:45'])
        expect(noticeWindow({ leastDays: 14, mostDays: null }, toInstant(`2028-03-15T${time}`)).lastDay).toBe(
          '2028-03-01',
        );
    }),
  );

  test(
    'opening a form and saving it keeps the time, or the first of two that read alike',
    inZone(() => {
      fc.assert(
        fc.property(nearClockChange, (instant) => {
          const shown = toWallClock(instant);
          const first = toWallClock(instant - HOUR) === shown ? instant - HOUR : instant;
          expect(Date.parse(toInstant(shown))).toBe(first);
        }),
        { seed: 1918, numRuns: 100 },
      );
    }),
  );
});

test('an hour that Denver skips exists in Phoenix', () => {
  const read = (zone) => withTimeZone(zone, () => toWallClock(toInstant('2028-03-12T02:15')));
  expect(['America/Denver', 'America/Phoenix'].map(read)).toEqual(['2028-03-12T03:15', '2028-03-12T02:15']);
});

test('two sites in one process each keep their zone', async () => {
  const zones = ['America/Denver', 'Pacific/Honolulu'];
  const seen = zones.map((zone) => withTimeZone(zone, () => nextTurn().then(getTimeZone)));
  expect(getTimeZone()).toBe('America/Los_Angeles');
  expect(await Promise.all(seen)).toEqual(zones);
});

test('work in the usual zone keeps it inside work in another', async () => {
  const read = () => withTimeZone('America/Los_Angeles', () => nextTurn().then(getTimeZone));
  const seen = await withTimeZone('America/Denver', async () => [await read(), getTimeZone()]);
  expect(seen).toEqual(['America/Los_Angeles', 'America/Denver']);
});
