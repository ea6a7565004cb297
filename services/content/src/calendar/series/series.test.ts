import { getLocalStarts, onPacificClock, listSeries, getStarts } from '@cairn/tests/calendar';
import { addEvent, setClock } from '@cairn/tests/factories';
import { useSite } from '@cairn/tests/site';
import fc from 'fast-check';
import { expect, test } from 'vitest';

const site = useSite();

const addSeries = async (eventDate, fields) =>
  listSeries(site, await addEvent(site, { eventDate, isRecurring: true, ...fields }));
const daysOf = (events) =>
  getLocalStarts(events)
    .map((start) => start.slice(2, 10))
    .join(' ');

test('a weekly evening keeps its hour across both clock changes', async () => {
  const events = await addSeries('2027-03-09T19:00', { recurrenceCount: 36 });
  expect(getStarts([...events.slice(0, 2), ...events.slice(-2)])).toEqual([
    '2027-03-10T03:00Z',
    '2027-03-17T02:00Z',
    '2027-11-03T02:00Z',
    '2027-11-10T03:00Z',
  ]);
  expect(events.map(({ parentEventId }) => parentEventId)).toEqual([null, ...Array(35).fill(events[0].id)]);
});

const custom = (recurrenceRule, recurrenceCount) => ({
  recurrencePattern: 'custom',
  recurrenceRule,
  recurrenceCount,
});

// prettier-ignore
test.each([
  ['2027-01-31', { recurrencePattern: 'monthly', recurrenceCount: 4 }, '27-01-31 27-03-31 27-05-31 27-07-31'],
  ['2027-01-31', custom('FREQ=MONTHLY;BYMONTHDAY=-1', 4), '27-01-31 27-02-28 27-03-31 27-04-30'],
  ['2027-01-12', custom('FREQ=MONTHLY;BYDAY=2TU', 4), '27-01-12 27-02-09 27-03-09 27-04-13'],
  ['2027-01-12', custom('rrule:freq=monthly;byday=tu;bysetpos=2;count=4;'), '27-01-12 27-02-09 27-03-09 27-04-13'],
  ['2027-02-23', custom('FREQ=MONTHLY;BYDAY=-1TU', 2), '27-02-23 27-03-30'],
  ['2027-02-23', custom('FREQ=MONTHLY;BYDAY=4TU', 2), '27-02-23 27-03-23'],
  ['2027-01-04', custom('FREQ=MONTHLY;BYDAY=2TU', 3), '27-01-04 27-01-12 27-02-09'],
  ['2027-06-01', custom('FREQ=WEEKLY;UNTIL=20270616T020000Z'), '27-06-01 27-06-08 27-06-15'],
  ['2027-06-01', custom('FREQ=WEEKLY;UNTIL=20270616T015959Z'), '27-06-01 27-06-08'],
  ['2028-02-29', { recurrencePattern: 'yearly' }, '28-02-29 32-02-29'],
  ['2027-06-01', { recurrenceEndDate: '2027-06-29' }, '27-06-01 27-06-08 27-06-15 27-06-22 27-06-29'],
  ['2027-06-01', { recurrenceEndDate: '2027-06-29', recurrenceCount: 2 }, '27-06-01 27-06-08'],
  ['2027-06-01', { recurrenceEndDate: '2027-06-08', recurrenceCount: 9 }, '27-06-01 27-06-08'],
  ['2027-06-01', { recurrencePattern: 'daily', recurrenceInterval: 10, recurrenceCount: 3 }, '27-06-01 27-06-11 27-06-21'],
  ['2027-06-01', { recurrenceCount: 1 }, '27-06-01'],
  ['2027-06-01', { isRecurring: false, recurrencePattern: 'weekly', recurrenceCount: 5 }, '27-06-01'],
])('from %s, %j', async (day, fields, expected) => {
  expect(daysOf(await addSeries(`${day}T19:00`, fields))).toBe(expected);
});

test('a daily 2:30 AM moves forward on the night that has none, and on no other', async () => {
  const events = await addSeries('2027-03-13T02:30', { recurrencePattern: 'daily', recurrenceCount: 3 });
  expect(getLocalStarts(events)).toEqual(['2027-03-13 02:30', '2027-03-14 03:30', '2027-03-15 02:30']);
});

test('a worker keeps a series with no end filled two years ahead, and leaves its exceptions alone', async () => {
  setClock('2027-01-01T20:00Z');
  const before = await addSeries('2027-01-15T19:00', { recurrencePattern: 'monthly' });
  expect(daysOf(before.slice(-1))).toBe('28-12-15');
  await site.board.delete(`/api/admin/events/${before[3].id}`);

  setClock('2027-04-01T20:00Z');
  const latest = async () => (await site.board.get(`/api/events?seriesId=${before[0].seriesId}`)).body;
  await expect.poll(async () => daysOf((await latest()).slice(-1))).toBe('29-03-15');
  expect((await latest()).slice(0, 23)).toEqual(before.toSpliced(3, 1));
});

test('the form is told the dates before anything is saved', async () => {
  const ask = async (fields) => (await site.board.post('/api/admin/events/dates', fields)).body;
  const monthly = { eventDate: '2091-01-31T19:00', recurrencePattern: 'monthly' };
  expect(await ask({ ...monthly, recurrenceCount: 2 })).toEqual({
    dates: ['2091-02-01T03:00:00.000Z', '2091-04-01T02:00:00.000Z'],
    total: 2,
    last: '2091-04-01T02:00:00.000Z',
  });
  expect(await ask(monthly)).toMatchObject({ dates: { length: 6 }, total: null, last: null });
  expect((await site.visitor.get('/api/events?startDate=2091-01-01')).body).toEqual([]);
});

test('any series keeps its local hours, and saving it back unchanged moves nothing', async () => {
  const clock = (minutes) => new Date(minutes * 60_000).toISOString().slice(11, 16);
  const anySeries = fc.record({
    day: fc
      .integer({ min: 0, max: 1100 })
      .map((days) => new Date(Date.UTC(2027, 0, 1 + days)).toISOString().slice(0, 10)),
    // Clear of the hour that the clocks skip, which has its own test.
    start: fc.integer({ min: 180, max: 1380 }),
    length: fc.integer({ min: 1, max: 59 }),
    allDay: fc.boolean(),
    recurrencePattern: fc.constantFrom('daily', 'weekly', 'monthly', 'yearly'),
    recurrenceInterval: fc.integer({ min: 1, max: 30 }),
    recurrenceCount: fc.integer({ min: 2, max: 30 }),
    scope: fc.constantFrom('this', 'following', 'all'),
  });

  await fc.assert(
    fc.asyncProperty(anySeries, async ({ day, start, length, scope, ...fields }) => {
      const [from, to] = [clock(start), clock(start + length)];
      const events = await addSeries(`${day}T${from}`, { endDate: `${day}T${to}`, ...fields });
      expect(events).toHaveLength(fields.recurrenceCount);
      const hours = events.map(({ eventDate, endDate }) =>
        [eventDate, endDate].map((time) => time && onPacificClock(time).slice(11)).join(),
      );
      expect(new Set(hours)).toEqual(new Set([fields.allDay ? '00:00,' : `${from},${to}`]));

      const opened = events[length % events.length];
      expect((await site.board.put(`/api/admin/events/${opened.id}?scope=${scope}`, opened)).body).toEqual(
        opened,
      );
      expect(await listSeries(site, opened)).toEqual(events);
    }),
    { seed: 20270314, numRuns: 40 },
  );
});
