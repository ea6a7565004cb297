import { listEvents } from '@cairn/tests/calendar';
import { addEvent, clearContent } from '@cairn/tests/factories';
import { bringBack, inBin, inWords, lastChangeTo, restore } from '@cairn/tests/history';
import { attach, attachedTo } from '@cairn/tests/meetings';
import { editingOn } from '@cairn/tests/series';
import { useSite } from '@cairn/tests/site';
import { beforeEach, expect, test } from 'vitest';

const site = useSite();
const { addTuesdays, put, remove, calendar } = editingOn(site);
beforeEach(() => clearContent(site));

test('a series comes back with its dates and documents, and a date deleted earlier waits for it', async () => {
  const dates = await addTuesdays();
  await attach(site, 'events', dates[3]);
  const whole = await calendar();
  await remove(dates[1], 'this');
  expect(inWords(await lastChangeTo(site, dates[1].seriesId))).toEqual([
    'June 8, 2027: On the calendar → Deleted',
  ]);
  await remove(dates[2], 'all');

  expect((await inBin(site, dates[2])).details).toEqual(['The whole series: 4 dates', 'With 1 document']);
  expect((await restore(site, dates[1])).status).toBe(409);
  await restore(site, dates[2]);
  expect(await calendar()).toEqual(whole.toSpliced(1, 1));
  expect(await attachedTo(site.visitor, 'events', dates[3])).toEqual(['agenda.pdf']);
  await restore(site, dates[1]);
  expect(await calendar()).toEqual(whole);
  expect(await inBin(site, dates[1])).toBeUndefined();
});

test('a restored date takes up what its series has become', async () => {
  const dates = await addTuesdays({ recurrenceCount: 2 });
  await remove(dates[1], 'this');
  await put(dates[0], 'all', { title: 'Pilates', eventDate: '2027-06-02T18:00' });
  await restore(site, dates[1]);

  expect(await calendar()).toEqual(['0 06-02 18:00 Pilates', '1 06-09 18:00 Pilates']);
});

test('the last date of a series, whose deletion ended it, comes back', async () => {
  const dates = await addTuesdays({ recurrenceCount: 2 });
  for (const date of dates) await remove(date, 'this');
  await restore(site, dates[1]);

  expect(await calendar()).toEqual(['1 06-08 19:00 Yoga']);
});

test.each([
  [
    'rejoin their series',
    { title: 'Pilates' },
    ['0 06-01 19:00 Pilates', '1 06-08 19:00 Pilates', '2 06-15 19:00 Pilates'],
  ],
  [
    'stand alone once it has moved',
    { eventDate: '2027-06-02T18:00' },
    ['0 06-02 18:00 Yoga', '1 06-08 19:00 Yoga', '2 06-15 19:00 Yoga'],
  ],
])('following dates %s', async (_, changes, expected) => {
  const dates = await addTuesdays({ recurrenceCount: 3 });
  await remove(dates[1], 'following');
  await put(dates[0], 'all', changes);
  await restore(site, dates[1]);

  expect(await calendar()).toEqual(expected);
});

test('a moved series goes back to its days, and each date keeps its address', async () => {
  const dates = await addTuesdays({ recurrenceCount: 3 });
  const original = await calendar();
  await put(dates[0], 'all', { title: 'Pilates', eventDate: '2027-06-03T18:00' });
  const entry = await lastChangeTo(site, dates[0].seriesId);
  expect(inWords(entry)).toEqual([
    'Title: Yoga → Pilates',
    'When: Tuesday, June 1, 2027, 7:00 PM PDT → Thursday, June 3, 2027, 6:00 PM PDT',
  ]);

  await bringBack(site, entry);
  expect(await calendar()).toEqual(original);
});

test('a single event gets back its time, and apart from that its agenda', async () => {
  const event = await addEvent(site, { eventDate: '2027-06-01T19:00', agenda: 'Dues' });
  await put(event, 'this', { eventDate: '2027-07-04T10:00' });
  await bringBack(site, await lastChangeTo(site, event.seriesId));
  await put(event, 'this', { agenda: 'Roads' });
  const entry = await lastChangeTo(site, event.seriesId);
  await bringBack(site, entry);

  expect(inWords(entry)).toEqual(['Agenda: Dues → Roads']);
  expect(await listEvents(site)).toMatchObject([
    { id: event.id, eventDate: event.eventDate, agenda: 'Dues' },
  ]);
});

test('a series that was cut in two is not brought back on top of its other half', async () => {
  const dates = await addTuesdays();
  await put(dates[2], 'following', { eventDate: '2027-06-16T19:00' });
  const { status, body } = await bringBack(site, await lastChangeTo(site, dates[0].seriesId));

  expect([status, body.message]).toEqual([409, expect.stringContaining('a day or time of their own')]);
});
