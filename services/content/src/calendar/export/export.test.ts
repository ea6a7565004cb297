import { listEvents, importFile, onPacificClock, parseExport } from '@cairn/tests/calendar';
import { addEvent, clearContent } from '@cairn/tests/factories';
import { ownSite, startTwin, useSite } from '@cairn/tests/site';
import fc from 'fast-check';
import ICAL from 'ical.js';
import { beforeEach, expect, test } from 'vitest';

const site = useSite();
beforeEach(() => clearContent(site));

const feed = async (query = '', { visitor } = site) =>
  parseExport((await visitor.get(`/calendar.ics${query}`)).text);
const exportOf = async (fields) =>
  site.visitor.get(`/api/events/export/${(await addEvent(site, fields)).id}`);

test('an all-day event ends on the day after its last', async () => {
  const july = (eventDate, endDate) => exportOf({ allDay: true, eventDate, endDate });
  expect((await july('2027-07-04')).text).toContain(
    'DTSTART;VALUE=DATE:20270704\r\nDTEND;VALUE=DATE:20270705',
  );
  expect((await july('2027-07-02', '2027-07-04')).text).toContain(
    'DATE:20270702\r\nDTEND;VALUE=DATE:20270705',
  );
});

test('a file is named after its event, in any script', async () => {
  const { headers } = await exportOf({ title: 'Reunión 1/2\n"x"' });
  expect(headers.get('Content-Type')).toBe('text/calendar; charset=utf-8');
  expect(headers.get('Content-Disposition')).toContain("filename*=UTF-8''Reuni%C3%B3n%201_2_%22x%22.ics");
});

test('long lines fold between characters, and typed text cannot add a line', async () => {
  const name = 'Pass; Folk\nBEGIN:VEVENT';
  await site.board.put('/api/admin/settings', { name });
  const fields = {
    title: `${'a'.repeat(65)}🎃`,
    location: 'Hall B; 12 Alder Way, rear door',
    description: 'One\\two\nEND:VEVENT',
  };
  await addEvent(site, fields);

  const { text } = await site.visitor.get('/calendar.ics');
  expect(text).toContain('a\r\n 🎃\r\n');
  expect(text).toMatch(/^([^\r\n]+\r\n)+$/);
  expect(text.split('\r\n').filter((line) => Buffer.byteLength(line) > 75)).toEqual([]);
  expect(parseExport(text)).toMatchObject([fields]);
});

test('a UID lasts; its SEQUENCE rises with each change and with nothing else', async () => {
  await addEvent(site, { eventDate: '2027-06-01T19:00', isRecurring: true, recurrenceCount: 3 });
  const [first, second, third] = await listEvents(site);
  const before = await feed();
  await site.board.put(`/api/admin/events/${second.id}`, { status: 'cancelled' });
  await site.board.put(`/api/admin/events/${third.id}`, { eventDate: '2027-06-16T19:00' });
  await site.board.put(`/api/admin/events/${third.id}`, { title: 'Moved' });
  await site.board.put(`/api/admin/events/${first.id}?scope=all`, first);

  expect(new Set(before.map(({ uid }) => uid)).size).toBe(3);
  expect(await feed('', await startTwin(site))).toEqual([
    before[0],
    { ...before[1], sequence: 1, status: 'CANCELLED' },
    { ...before[2], sequence: 2, title: 'Moved', start: '2027-06-17T02:00:00.000Z' },
  ]);
});

test('a feed can hold one type, and is not sent again until it changes', async () => {
  await addEvent(site, { title: 'Board', eventType: 'board-meeting' });
  await addEvent(site, { title: 'Supper' });
  expect(await feed('?type=board-meeting')).toMatchObject([{ title: 'Board' }]);
  expect((await site.visitor.get('/calendar.ics?type=party')).body.fields).toHaveProperty('type');

  const plain = await site.visitor.get('/calendar.ics', { 'Accept-Encoding': 'identity' });
  expect(parseExport(plain.text)).toHaveLength(2);
  const askAgain = () => site.visitor.get('/calendar.ics', { 'If-None-Match': plain.headers.get('ETag') });
  expect((await askAgain()).status).toBe(304);
  await addEvent(site);
  expect((await askAgain()).status).toBe(200);
});

test('workers build the feeds after a change, and a request is served what they built', async () => {
  const own = await ownSite();
  const stamps = () => own.database('content.calendar_feeds').pluck('stamp');
  await expect.poll(stamps).toHaveLength(5);
  const old = await stamps();

  await addEvent(own);
  await expect.poll(async () => (await stamps()).filter((stamp) => old.includes(stamp))).toEqual([]);
  await own.database('content.events').update({ title: 'Changed behind their back' });
  expect(await feed('', own)).toMatchObject([{ title: 'Trail day' }]);
});

test('with the workers down, a request still gets the newest file', async () => {
  const own = await ownSite();
  await own.stopWorkers();
  const { id } = await addEvent(own);
  expect(await feed('', own)).toMatchObject([{ title: 'Trail day' }]);
  await own.board.put(`/api/admin/events/${id}`, { title: 'Trail morning' });
  expect(await feed('', own)).toMatchObject([{ title: 'Trail morning' }]);
});

test('another parser reads any events back as they are, and importing them changes nothing', async () => {
  const awkward = fc.constantFrom(
    ';',
    ',',
    '\\',
    '\\n',
    '\n',
    ':',
    '"',
    '\t',
    ' ',
    '<br>',
    '</b>',
    '🎃',
    'é',
    '雪',
    'a',
  );
  const words = fc.string({ unit: awkward, maxLength: 50 }).map((text) => `x${text}`);
  const anyEvent = fc.record({
    title: words,
    description: words,
    location: fc.option(words),
    allDay: fc.boolean(),
    start: fc.integer({ min: Date.UTC(2027, 0) / 1000, max: Date.UTC(2029, 0) / 1000 }),
    length: fc.option(fc.integer({ min: 1, max: 400_000 })),
    status: fc.constantFrom('confirmed', 'cancelled'),
    eventType: fc.constantFrom('board-meeting', 'other'),
    isRecurring: fc.boolean(),
  });
  const iso = (seconds) => new Date(seconds * 1000).toISOString();
  for (const { start, length, ...fields } of fc.sample(anyEvent, { seed: 20271107, numRuns: 60 })) {
    const times = { eventDate: iso(start), endDate: length && iso(start + length) };
    await addEvent(site, { ...fields, ...times, recurrenceCount: 3, recurrenceInterval: 13 });
  }

  const events = await listEvents(site);
  const dayOf = (time) => onPacificClock(time).slice(0, 10);
  const dayAfter = (time) => dayOf(Date.parse(time) + 26 * 3_600_000);
  const expected = events.map(({ id, title, description, location, status, allDay, eventDate, endDate }) => ({
    ...{ uid: `${id}@cairn`, sequence: 0, title, description, location, status: status.toUpperCase() },
    start: allDay ? dayOf(eventDate) : eventDate,
    end: allDay ? (endDate ? dayOf(endDate) : dayAfter(eventDate)) : endDate,
  }));
  const { text } = await site.visitor.get('/calendar.ics');
  expect(parseExport(text)).toEqual(expected);
  expect(parseExport((await site.visitor.get(`/api/events/export/${events[7].id}`)).text)).toEqual([
    expected[7],
  ]);
  expect((await importFile(site, text)).body).toMatchObject({
    created: 0,
    updated: 0,
    unchanged: events.length,
    skipped: [],
  });
});

test('a feed with no events still holds a component, as the standard requires', async () => {
  const { text } = await site.visitor.get('/calendar.ics');
  const components = new ICAL.Component(ICAL.parse(text)).getAllSubcomponents();
  expect(components.map((component) => new ICAL.Timezone(component).tzid)).toEqual(['UTC']);
});
