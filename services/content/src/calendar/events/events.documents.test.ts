import { buildCalendar, listEvents, importFile, listSeries, vevent } from '@cairn/tests/calendar';
import { addEvent, clearContent } from '@cairn/tests/factories';
import { attach, attachedTo } from '@cairn/tests/meetings';
import { useSite } from '@cairn/tests/site';
import { beforeEach, describe, expect, test } from 'vitest';

const site = useSite();
beforeEach(() => clearContent(site));

/** The dates on which a resident finds a document. */
async function datesWithDocuments() {
  const dates = [];
  for (const event of await listEvents(site)) {
    if ((await attachedTo(site.visitor, 'events', event)).length > 0)
      dates.push(event.eventDate.slice(0, 10));
  }
  return dates;
}

describe('an agenda on the third of five Tuesdays', () => {
  let dates, agenda;
  beforeEach(async () => {
    const weekly = { isRecurring: true, recurrencePattern: 'weekly', recurrenceCount: 5 };
    dates = await listSeries(site, await addEvent(site, { eventDate: '2031-04-01T10:00', ...weekly }));
    agenda = await attach(site, 'events', dates[2]);
  });

  test.each([
    ['all are renamed', 0, 'all', { title: 'Work party' }, '2031-04-15'],
    ['that one moves', 2, 'this', { eventDate: '2031-04-18T10:00' }, '2031-04-18'],
    ['all move to Wednesdays', 0, 'all', { eventDate: '2031-04-02T10:00' }, '2031-04-16'],
    ['the series is cut in two', 1, 'following', { location: 'The hall' }, '2031-04-15'],
    ['a new rule passes over that date', 0, 'all', { recurrenceInterval: 3 }, '2031-04-22'],
    ['the series becomes one event', 0, 'all', { isRecurring: false }, '2031-04-01'],
  ])('is still on one date when %s', async (_, place, scope, changes, date) => {
    const { status } = await site.board.put(`/api/admin/events/${dates[place].id}?scope=${scope}`, changes);

    expect([status, await datesWithDocuments()]).toEqual([200, [date]]);
  });

  test.each([
    [2, 'this'],
    [1, 'following'],
    [0, 'all'],
  ])('goes with its date when number %i is deleted with scope %s', async (place, scope) => {
    await site.board.delete(`/api/admin/events/${dates[place].id}?scope=${scope}`);

    expect(await datesWithDocuments()).toEqual([]);
    expect((await site.visitor.get(`/documents/${agenda.objectPath}`)).status).toBe(404);
  });
});

describe('an agenda on an imported series', () => {
  const series = (start, more = '', { uid = 'board', count = 4 } = {}) =>
    vevent(
      `UID:${uid}\nSUMMARY:Board meeting\nDTSTART:${start}T180000Z\nRRULE:FREQ=WEEKLY;COUNT=${count}\n${more}`,
    );

  test.each([
    ['stays when the file is unchanged', [series('20310401')], ['2031-04-15']],
    ['stays when the place changes', [series('20310401', 'LOCATION:The hall')], ['2031-04-15']],
    ['follows when the weekday changes', [series('20310403')], ['2031-04-17']],
    [
      'follows when the other calendar cuts the series in two',
      [series('20310401', '', { count: 1 }), series('20310409', '', { uid: 'rest' })],
      ['2031-04-16'],
    ],
    ['goes with its date when the file deletes that', [series('20310401', 'EXDATE:20310415T180000Z')], []],
  ])('%s', async (_, entries, expected) => {
    await importFile(site, buildCalendar(series('20310401')));
    await attach(site, 'events', (await listEvents(site))[2]);

    const { status } = await importFile(site, buildCalendar(...entries));
    expect([status, await datesWithDocuments()]).toEqual([200, expected]);
  });
});
