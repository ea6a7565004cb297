import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { buildCalendar, listEvents, importFile, getLocalStarts, vevent } from '@cairn/tests/calendar';
import { createClient } from '@cairn/tests/client';
import { newMachine } from '@cairn/tests/command';
import { addEvent, clearContent } from '@cairn/tests/factories';
import { useSite } from '@cairn/tests/site';
import { beforeEach, expect, test } from 'vitest';

const site = useSite();
beforeEach(() => clearContent(site));

const FILE = buildCalendar(
  vevent('UID:yoga\nSUMMARY:Yoga\nDTSTART:20270601T190000\nRRULE:FREQ=WEEKLY;COUNT=4'),
  vevent('UID:fair\nSUMMARY:Fair\nDTSTART:20270704T100000'),
  vevent('DTSTART:20190105T100000'),
);

async function counts(file, query) {
  const { created, updated, unchanged } = (await importFile(site, file, query)).body;
  return [created, updated, unchanged];
}

test('a dry run tells what an import does, and a second import changes nothing', async () => {
  expect(await counts(FILE, '?dryRun=true')).toEqual([6, 0, 0]);
  expect(await listEvents(site)).toEqual([]);

  expect(await counts(FILE, '?dryRun=false')).toEqual([6, 0, 0]);
  const events = await listEvents(site);
  expect(events[0]).toMatchObject({ title: 'Untitled event', description: '' });
  expect(await counts(FILE)).toEqual([0, 0, 6]);
  expect((await site.board.put(`/api/admin/events/${events[0].id}`, events[0])).status).toBe(200);
  expect(await listEvents(site)).toEqual(events);
});

test('the same file sent twice at once comes in once', async () => {
  await Promise.all([importFile(site, FILE), importFile(site, FILE)]);
  expect(await listEvents(site)).toHaveLength(6);
});

test('a changed file updates its events under their ids, and keeps what the board did to single dates', async () => {
  await importFile(site, FILE);
  const [, first, second, third, fourth, fair] = await listEvents(site);
  await site.board.delete(`/api/admin/events/${second.id}`);
  await site.board.put(`/api/admin/events/${fourth.id}?scope=following`, { location: 'Lawn' });
  await site.board.put(`/api/admin/events/${fair.id}`, { rsvpRequired: true });
  expect(await counts(FILE)).toEqual([0, 0, 5]);

  const changed = FILE.replace('T190000', 'T180000\r\nEXDATE:20270615T180000').replace(
    '20270704',
    '20270705',
  );
  expect(await counts(changed)).toEqual([0, 4, 1]);
  const events = (await listEvents(site)).slice(1);
  expect(events.map(({ id }) => id)).toEqual([first.id, fourth.id, fair.id]);
  expect(getLocalStarts(events)).toEqual(['2027-06-01 18:00', '2027-06-22 18:00', '2027-07-05 10:00']);
  expect(events[2].rsvpRequired).toBe(true);

  await importFile(site, FILE);
  expect((await site.visitor.get(`/api/events/${third.id}`)).status).toBe(200);
});

test('a changed file changes only what it changed, so the board’s other edits stand', async () => {
  const moved = vevent('UID:yoga\nRECURRENCE-ID:20270608T190000\nDTSTART:20270609T190000');
  const file = FILE.replace('END:VCALENDAR', `${moved}\nEND:VCALENDAR`);
  await importFile(site, file);
  const [, first, second, , fourth, fair] = await listEvents(site);
  const put = ({ id }, fields, scope = '') =>
    site.board.put(`/api/admin/events/${id}?scope=${scope}`, fields);
  await put(fair, { status: 'cancelled', eventDate: '2027-07-06T10:00' });
  await put(second, { status: 'cancelled' });
  await put(first, { location: 'Lawn' }, 'all');
  await put(fourth, { eventDate: '2027-06-22T18:00' }, 'following');

  const changed = file
    .replace('SUMMARY:Fair', 'SUMMARY:Fête')
    .replace('SUMMARY:Yoga', 'SUMMARY:Tai chi\nEXDATE:20270615T190000\nRDATE:20270701T190000');
  await importFile(site, changed);
  const events = (await listEvents(site)).slice(1);
  const starts = getLocalStarts(events);
  expect(events.map(({ title, location, status }, at) => [starts[at], title, location, status])).toEqual([
    ['2027-06-01 19:00', 'Tai chi', 'Lawn', 'confirmed'],
    ['2027-06-09 19:00', 'Tai chi', 'Lawn', 'cancelled'],
    ['2027-06-22 18:00', 'Tai chi', 'Lawn', 'confirmed'],
    ['2027-07-01 19:00', 'Tai chi', 'Lawn', 'confirmed'],
    ['2027-07-06 10:00', 'Fête', null, 'cancelled'],
  ]);
});

test('an older file undoes nothing, and an event that has turned private is taken down', async () => {
  const version = (lines) => buildCalendar(vevent(`UID:fair\nDTSTART:20270704\n${lines}`));
  await importFile(site, version('SEQUENCE:3\nSUMMARY:Fête'));
  expect((await importFile(site, version('SUMMARY:Fair'))).body.skipped[0].reason).toMatch('newer version');
  expect(await listEvents(site)).toMatchObject([{ title: 'Fête' }]);

  expect(await counts(version('SEQUENCE:4\nCLASS:PRIVATE'))).toEqual([0, 1, 0]);
  expect(await listEvents(site)).toEqual([]);
});

test('the site’s own export can be edited and brought back, but an old one undoes nothing', async () => {
  await addEvent(site, { eventDate: '2027-06-01T19:00:00.123', isRecurring: true, recurrenceCount: 3 });
  const { text } = await site.visitor.get('/calendar.ics');
  expect(await counts(text.replace('SUMMARY:Trail day', 'SUMMARY:Opening day'))).toEqual([0, 1, 2]);
  expect(await counts(text)).toEqual([0, 0, 3]);
  expect((await listEvents(site)).map(({ title }) => title)).toEqual([
    'Opening day',
    'Trail day',
    'Trail day',
  ]);
});

test('events that share a UID are told apart from copies and older versions', async () => {
  const entry = (title, sequence) =>
    vevent(`UID:same\nSUMMARY:${title}\nSEQUENCE:${sequence}\nDTSTART:20270601`);
  const file = buildCalendar(entry('A', 1), entry('Old', 0), entry('B', 1), entry('A', 1));
  const { body } = await importFile(site, file);
  expect([body.created, body.skipped.map(({ title }) => title)]).toEqual([2, ['Old', 'A']]);
  expect(await counts(file)).toEqual([0, 0, 2]);
});

test('a change to one date, without its series, never doubles that date', async () => {
  const change = buildCalendar(vevent('UID:yoga\nRECURRENCE-ID:20270608T190000\nDTSTART:20270609T190000'));
  expect(await counts(change, '?dryRun=true')).toEqual([1, 0, 0]);
  await importFile(site, FILE);
  expect((await importFile(site, change)).body).toMatchObject({ created: 0, skipped: { length: 1 } });
});

const daily = (uid) => vevent(`UID:${uid}\nDTSTART:19500101\nRRULE:FREQ=DAILY;COUNT=26000`);

test.each([
  ['an empty body', '', 400, 'not a calendar file'],
  ['a web page', '<html>Sign in</html>', 400, 'not a calendar file'],
  ['a zip archive', 'PK\x03\x04', 400, 'Unzip it'],
  ['over 10 MB', FILE.padEnd(10 * 1024 * 1024 + 1), 413, 'The limit is 10 MB'],
  ['over 10 MB, with no length given', new Blob([FILE.padEnd(11 * 1024 * 1024)]).stream(), 413, '10 MB'],
  ['over 50,000 occurrences', buildCalendar(daily('a'), daily('b')), 413, 'more than 50,000 occurrences'],
])('%s is refused whole', async (_, file, status, message) => {
  expect(await importFile(site, file)).toMatchObject({
    status,
    body: { message: expect.stringContaining(message) },
  });
  expect(await listEvents(site)).toEqual([]);
});

test('the command imports with the site stopped and with it running', async () => {
  const { folder, url, cairn } = await newMachine();
  async function run(file, flags = '') {
    await writeFile(join(folder, 'a.ics'), file);
    return cairn(`import calendar a.ics ${flags}`).ended;
  }
  expect(await run(FILE)).toEqual({ code: 0, output: expect.stringContaining('"created": 6') });

  await cairn('start').ready();
  const titles = async () => (await listEvents({ visitor: createClient(url) })).map(({ title }) => title);
  expect(await titles()).toContain('Fair');
  const renamed = FILE.replace('Fair', 'Fête');
  expect(JSON.parse((await run(renamed, '--dry-run')).output)).toMatchObject({ updated: 1, unchanged: 5 });
  expect(JSON.parse((await run(renamed)).output)).toMatchObject({ updated: 1 });
  await expect.poll(titles).toContain('Fête');
  expect(await run('hello')).toEqual({
    code: 1,
    output: expect.stringMatching(/^This is not a calendar file.*\n$/),
  });
});
