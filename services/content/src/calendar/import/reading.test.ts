import {
  buildCalendar,
  listEvents,
  importFile,
  getLocalStarts,
  getStarts,
  vevent,
} from '@cairn/tests/calendar';
import { clearContent } from '@cairn/tests/factories';
import { useSite } from '@cairn/tests/site';
import { beforeEach, describe, expect, test } from 'vitest';

const site = useSite();
beforeEach(() => clearContent(site));

async function take(file) {
  expect((await importFile(site, file)).body.skipped).toEqual([]);
  return listEvents(site);
}

// Three hours behind UTC, and two from the first Sunday of May to the first of September.
const MADE_UP_ZONE = `BEGIN:VTIMEZONE
  TZID:Marmot\\, Upper
  BEGIN:STANDARD
  DTSTART:16010101T020000
  TZOFFSETFROM:-0200
  TZOFFSETTO:-0300
  RRULE:FREQ=YEARLY;INTERVAL=1;BYDAY=1SU;BYMONTH=9
  END:STANDARD
  BEGIN:DAYLIGHT
  DTSTART:16010101T020000
  TZOFFSETFROM:-0300
  TZOFFSETTO:-0200
  RRULE:FREQ=YEARLY;INTERVAL=1;BYDAY=1SU;BYMONTH=5
  END:DAYLIGHT
  END:VTIMEZONE`;
const TUESDAYS = 'DTSTART;TZID=America/Los_Angeles:20270309T190000\nRRULE:FREQ=WEEKLY;COUNT=3';

// prettier-ignore
test.each([
  ['a Windows zone in winter', 'DTSTART;TZID=Pacific Standard Time:20270112T190000', '01-13T03:00'],
  ['a Windows zone in summer', 'DTSTART;TZID=Pacific Standard Time:20270713T190000', '07-14T02:00'],
  ['a quoted zone', 'DTSTART;TZID="Eastern Standard Time":20270713T190000', '07-13T23:00'],
  ['a zone behind a path', 'DTSTART;TZID=/mozilla.org/20070129_1/America/Denver:20270713T190000', '07-14T01:00'],
  ['a zone as Windows shows it', 'DTSTART;TZID="(UTC-07:00) Mountain Time (US & Canada)":20270309T190000\nRRULE:FREQ=WEEKLY;COUNT=2', '03-10T02:00 03-17T01:00'],
  ['one with no summer time', 'DTSTART;TZID="(GMT-07.00) Arizona":20270713T190000', '07-14T02:00'],
  ['one named by its cities', 'DTSTART;TZID="(UTC+01:00) Bern, Berlin, Rome":20270713T190000', '07-13T17:00'],
  ['the same rule twice', `${TUESDAYS}\nRRULE:COUNT=3;FREQ=WEEKLY`, '03-10T03:00 03-17T02:00 03-24T02:00'],
  ['no zone', 'DTSTART:20270713T190000', '07-14T02:00'],
  ['a zone of its own', 'DTSTART;TZID="Marmot, Upper":20270425T120000\nRRULE:FREQ=WEEKLY;COUNT=2', '04-25T15:00 05-02T14:00'],
  ['a series in London', 'DTSTART;TZID=Europe/London:20270310T190000\nRRULE:FREQ=WEEKLY;INTERVAL=2;COUNT=3', '03-10T19:00 03-24T19:00 04-07T18:00'],
  ['a series in UTC', 'DTSTART:20270310T030000Z\nRRULE:FREQ=WEEKLY;COUNT=2', '03-10T03:00 03-17T03:00'],
  ['a date left out, in UTC', `${TUESDAYS}\nEXDATE:20270317T020000Z`, '03-10T03:00 03-24T02:00'],
  ['dates left out, as a list', `${TUESDAYS}\nEXDATE;VALUE=DATE:20270309,20270323`, '03-17T02:00'],
  ['extra dates', `${TUESDAYS}\nRDATE:20270316T160000Z,20270324T020000Z\nRDATE;VALUE=DATE:20270301`, '03-02T03:00 03-10T03:00 03-16T16:00 03-17T02:00 03-24T02:00'],
  ['only extra dates', 'DTSTART:20270310T030000Z\nRDATE;VALUE=PERIOD:20270401T100000Z/PT1H', '03-10T03:00 04-01T10:00'],
  ['all day until a local midnight', 'DTSTART;VALUE=DATE:20270902\nRRULE:FREQ=WEEKLY;UNTIL=20270908T230000Z', '09-02T07:00 09-09T07:00'],
  ['all day until a last second', 'DTSTART;VALUE=DATE:20270902\nRRULE:FREQ=WEEKLY;UNTIL=20270909T065959Z', '09-02T07:00'],
])('%s', async (_, lines, starts) => {
  const events = await take(buildCalendar(vevent(lines), MADE_UP_ZONE));
  expect(getStarts(events).map((start) => start.slice(5, -1)).join(' ')).toBe(starts);
});

// prettier-ignore
test.each([
  ['DTSTART;VALUE=DATE:20270702\nDTEND;VALUE=DATE:20270705', true, '2027-07-05T07:00:00.000Z'],
  ['DTSTART;TZID=Asia/Tokyo;VALUE=DATE:20270702\nDURATION:P3D', true, '2027-07-05T07:00:00.000Z'],
  ['DTSTART:20270702', true, null],
  ['DTSTART;TZID=Asia/Tokyo:20270702T000000\nDTEND;TZID=Asia/Tokyo:20270703T000000\nX-MICROSOFT-CDO-ALLDAYEVENT:TRUE', true, null],
  ['DTSTART:20270702T000000\nDURATION:PT1H30M', false, '2027-07-02T08:30:00.000Z'],
  ['DTSTART:20270702T000000\nDTEND;TZID=America/New_York:20270702T060000', false, '2027-07-02T10:00:00.000Z'],
])('the length of %j', async (lines, allDay, endDate) => {
  const events = await take(buildCalendar(vevent(lines)));
  expect(events).toMatchObject([{ eventDate: '2027-07-02T07:00:00.000Z', allDay, endDate }]);
});

describe('a file as people save it reads like a tidy one', () => {
  const tidy = buildCalendar(
    vevent(`UID:a\nRECURRENCE-ID:20270317T020000Z\nDTSTART:20270318T020000Z`),
    vevent(`UID:a\nRECURRENCE-ID;TZID=America/Los_Angeles:20270323T190000\nSTATUS:CANCELLED`),
    vevent(`UID:a\nSUMMARY:Inés’s café\\, upstairs\n${TUESDAYS}\nDURATION:PT1H`),
  );
  const foldedInsideACharacter = Buffer.from(
    Buffer.from(tidy).toString('latin1').replace('\xc3', '\xc3\r\n '),
    'latin1',
  );

  test.each([
    ['as it is', tidy],
    ['with LF', tidy.replaceAll('\r', '')],
    ['with CR', tidy.replaceAll('\n', '')],
    [
      'with blank lines and lower case',
      tidy.replaceAll('\r\n', '\r\n\r\n').replace(/^[A-Z-]+/gm, (name) => name.toLowerCase()),
    ],
    ['folded with a tab', tidy.replace('upst', 'up\r\n\tst')],
    ['folded inside a character', foldedInsideACharacter],
    ['with a BOM', `\uFEFF${tidy}`],
    ['in UTF-16', Buffer.from(`\uFEFF${tidy}`, 'utf16le')],
    ['in Windows-1252', Buffer.from(tidy.replace('’', '\x92'), 'latin1')],
    [
      'with a NUL and a line of junk',
      tidy.replace('café', 'ca\0fé').replace('DURATION', 'junk\r\nX-A;B="c\r\nDURATION'),
    ],
  ])('%s', async (_, file) => {
    const events = await take(file);
    expect(getLocalStarts(events)).toEqual(['2027-03-09 19:00', '2027-03-17 19:00', '2027-03-23 19:00']);
    expect(events.map(({ title, status }) => `${title}: ${status}`)).toEqual(
      ['confirmed', 'confirmed', 'cancelled'].map((status) => `Inés’s café, upstairs: ${status}`),
    );
    expect(events[1].endDate).toBe('2027-03-18T03:00:00.000Z');
  });
});

test('HTML becomes text, an over-long title is kept whole, and no attendee or alarm is taken', async () => {
  const title = 'Long '.repeat(60).trim();
  const [event] = await take(
    buildCalendar(
      vevent(`DTSTART:20270713T190000
        SUMMARY:${title}
        DESCRIPTION:<b>Soup</b> &amp\\; bread<br><a href="https://example.org/menu">Menu</a>
        ATTENDEE;CN=Priya Vale:mailto:priya@example.org
        BEGIN:VALARM\nLOCATION:Alarm\nEND:VALARM`),
    ),
  );
  expect(event).toMatchObject({
    title: `${title.slice(0, 254)}…`,
    description: `${title}\n\nSoup & bread\nMenu (https://example.org/menu)`,
    location: null,
  });
  expect(JSON.stringify(await site.database('content.event_series'))).not.toMatch(/priya/i);
});

test.each([
  ['DTSTART:20270332T100000', 'Its start, “20270332T100000”, is not a real date'],
  ['DTSTART:20270230', 'is not a real date'],
  ['DTSTART:16010101T000000', 'is not between 1900 and 2999'],
  ['LOCATION:Hall', 'It has no start date'],
  ['DTSTART;TZID=Atlantis:20270301T100000', 'Its time zone “Atlantis” is unknown'],
  ['DTSTART;TZID=BST:20270301T100000', 'Its time zone “BST” is unknown'],
  ['DTSTART;TZID="(UTC+10:00) Eastern Time":20270301T100000', 'is unknown'],
  ['DTSTART:20270301T100000\nRRULE:FREQ=DAILY\nRRULE:FREQ=WEEKLY', 'more than one repeat rule'],
  ['DTSTART;TZID="Open:20270301T100000', 'Its DTSTART line cannot be read'],
  ['DTSTART:20270301T100000\nDTEND:20270301T090000', 'It ends before it starts'],
  ['DTSTART:20270301T100000\nDURATION:P99999999999W', 'Its length'],
  ['DTSTART:20270301T100000\nRRULE:FREQ=HOURLY', 'once a day'],
  ['DTSTART:20270301T100000\nRRULE:FREQ=YEARLY;BYMONTH=2;BYMONTHDAY=30', 'never matches'],
  ['DTSTART:20270301T100000\nRRULE:FREQ=DAILY;COUNT=9999999', 'more than 50,000'],
  ['DTSTART:20270301T100000\nCLASS:PRIVATE', 'private or confidential'],
  ['DTSTART:20270301T100000\nCLASS:confidential', 'private or confidential'],
])('an event with %j is skipped by name, and the rest come in', async (lines, reason) => {
  const good = (day) => vevent(`DTSTART:202703${day}T100000`);
  const { body } = await importFile(
    site,
    buildCalendar(good(10), vevent(`SUMMARY:Odd one\n${lines}`), good(11)),
  );
  expect(body).toMatchObject({
    created: 2,
    skipped: [{ title: 'Odd one', reason: expect.stringContaining(reason) }],
  });
});

test('a private date of a public series is left out, and a file that breaks off says so', async () => {
  const file = buildCalendar(
    vevent(`UID:a\n${TUESDAYS}`),
    vevent('UID:a\nSUMMARY:Closed\nRECURRENCE-ID:20270317T020000Z\nCLASS:PRIVATE'),
    'BEGIN:VEVENT\nSUMMARY:Cut\nDTSTART:20270401T100000',
  );
  const { body } = await importFile(site, file.replace('END:VCALENDAR', ''));
  expect([body.created, body.skipped.map(({ title }) => title)]).toEqual([2, ['Closed', 'Cut']]);
});

test('events with no UID that differ only in their place are two, in whichever order they come', async () => {
  const [hall, barn] = ['Hall', 'Barn'].map((place) =>
    vevent(`SUMMARY:Vote\nLOCATION:${place}\nDTSTART:20270401T100000`),
  );
  await take(buildCalendar(hall, barn));
  expect((await take(buildCalendar(barn, hall))).map(({ location }) => location).sort()).toEqual([
    'Barn',
    'Hall',
  ]);
  expect((await importFile(site, buildCalendar(hall, barn, hall))).body).toMatchObject({
    unchanged: 2,
    skipped: { length: 1 },
  });
});

test('an older change to a date past the end of a series that was cut short is left out, and reported', async () => {
  const change = (day) =>
    vevent(`UID:a\nSUMMARY:Moved\nSEQUENCE:1\nRECURRENCE-ID:2027${day}T190000\nDTSTART:2027${day}T180000`);
  const series = vevent('UID:a\nSEQUENCE:2\nDTSTART:20270629T190000\nRRULE:FREQ=WEEKLY;UNTIL=20270708');
  const { body } = await importFile(site, buildCalendar(series, change('0706'), change('0803')));
  expect(body.skipped).toEqual([{ title: 'Moved', reason: expect.stringContaining('August 3, 2027') }]);
  expect(getLocalStarts(await listEvents(site))).toEqual(['2027-06-29 19:00', '2027-07-06 18:00']);
});

test('a change to a date and all that follow reaches them, but for those with a change of their own', async () => {
  const events = await take(
    buildCalendar(
      vevent(
        'UID:a\nLOCATION:Hall\nDTSTART:20270302T190000\nRRULE:FREQ=WEEKLY;COUNT=5\nEXDATE:20270330T190000',
      ),
      vevent('UID:a\nRECURRENCE-ID:20270323T190000\nDTSTART:20270325T120000'),
      vevent(
        'UID:a\nRECURRENCE-ID;RANGE=THISANDFUTURE:20270309T190000\nDTSTART:20270310T180000\nLOCATION:Barn',
      ),
    ),
  );
  expect(getLocalStarts(events).map((start, at) => `${start.slice(5)} ${events[at].location}`)).toEqual([
    '03-02 19:00 Hall',
    '03-10 18:00 Barn',
    '03-17 18:00 Barn',
    '03-25 12:00 Hall',
  ]);
});
