import {
  buildCalendar,
  listEvents,
  importFile,
  onPacificClock,
  listSeries,
  vevent,
} from '@cairn/tests/calendar';
import { hoursFromNow } from '@cairn/tests/factories';
import {
  addSupper,
  answer,
  entryIn,
  listGuests,
  passTimeTo,
  placesAt,
  rsvpLinkIn,
  useRsvpSite,
} from '@cairn/tests/rsvps';
import { beforeEach, describe, expect, test } from 'vitest';

const { site, newMail } = useRsvpSite();

async function edit({ id }, changes, scope = 'this') {
  expect((await site.board.put(`/api/admin/events/${id}?scope=${scope}`, changes)).status).toBe(200);
}

const labelsOf = (mails) => mails.map(({ subject }) => subject.split(':')[0]);

async function listedDays() {
  const { body } = await site.board.get('/api/admin/rsvp-tallies');
  return body
    .filter(({ coming }) => coming > 0)
    .map(
      ({ eventDate, state }) =>
        onPacificClock(eventDate).slice(0, 10) + (state === 'deleted' ? ' deleted' : ''),
    );
}

describe('someone who is coming to one event', () => {
  let event, first;
  beforeEach(async () => {
    event = await addSupper(site, { location: 'Alder hall, room 1' });
    await answer(site, event);
    [first] = await newMail();
  });

  test.each([
    [{ title: 'Soup Supper!', description: 'Bring a bowl.', rsvpCapacity: 9 }, []],
    [{ location: 'alder Hall - Room 1' }, []],
    [{ location: 'Adler hall, room 1' }, []],
    [{ location: 'Alder hal, room 1' }, []],
    [{ location: 'Elder hall, room 1' }, ['Changed']],
    [{ location: 'Alder hall, room 11' }, ['Changed']],
    [{ location: null }, ['Changed']],
    [{ endDate: '2031-04-15T21:00' }, ['Changed']],
    [{ status: 'cancelled' }, ['Cancelled']],
  ])('after %j hears %j, and saving it again adds nothing', async (changes, labels) => {
    await edit(event, changes);
    await edit(event, { ...changes, description: 'Bring a spoon.' });

    expect(labelsOf(await newMail())).toEqual(labels);
  });

  test('gets files that each replace the last, through a move, a cancellation, a return and a deletion', async () => {
    const mails = [first];
    for (const changes of [
      { eventDate: '2031-04-15T17:00' },
      { status: 'cancelled' },
      { location: 'The green' },
      { status: 'confirmed' },
    ]) {
      await edit(event, changes);
      mails.push(...(await newMail()));
    }
    await site.board.delete(`/api/admin/events/${event.id}`);
    mails.push(...(await newMail()));

    const entries = mails.map(entryIn);
    expect(entries.map(({ status }) => status)).toEqual([
      'CONFIRMED',
      'CONFIRMED',
      'CANCELLED',
      'CONFIRMED',
      'CANCELLED',
    ]);
    expect(entries.map(({ sequence }) => sequence)).toEqual([0, 1, 2, 4, 5]);
    expect(entries[3]).toMatchObject({
      uid: entries[0].uid,
      start: '2031-04-16T00:00:00.000Z',
      location: 'The green',
    });
    expect(mails[1].text).toContain('When you answered, it was Tuesday, April 15, 2031, 6:00 PM');
    expect((await site.visitor.get(rsvpLinkIn(first))).text).toContain('taken off the calendar');
    expect(await listGuests(site, event)).toHaveLength(1);
  });

  test('hears nothing when the board tidies away a date that is over', async () => {
    await edit(event, { eventDate: hoursFromNow(-5), endDate: null });
    await newMail();
    await site.board.delete(`/api/admin/events/${event.id}`);

    expect(await newMail()).toEqual([]);
  });
});

describe('an answer for the third of five Tuesdays', () => {
  let dates;
  beforeEach(async () => {
    const weekly = { isRecurring: true, recurrencePattern: 'weekly', recurrenceCount: 5 };
    dates = await listSeries(
      site,
      await addSupper(site, { eventDate: '2031-04-01T18:00', endDate: null, ...weekly }),
    );
    await answer(site, dates[2]);
    await newMail();
  });

  test.each([
    ['all are renamed', 0, 'all', { title: 'Stew' }, '2031-04-15', []],
    ['another date moves', 1, 'this', { eventDate: '2031-04-09T18:00' }, '2031-04-15', []],
    ['later dates move', 3, 'following', { eventDate: '2031-04-23T18:00' }, '2031-04-15', []],
    ['that one moves', 2, 'this', { eventDate: '2031-04-18T18:00' }, '2031-04-18', ['Changed']],
    ['all move to Wednesdays', 0, 'all', { eventDate: '2031-04-02T18:00' }, '2031-04-16', ['Changed']],
    [
      'the series is cut in two',
      1,
      'following',
      { eventDate: '2031-04-10T18:00' },
      '2031-04-17',
      ['Changed'],
    ],
    ['the place changes from then on', 1, 'following', { location: 'The green' }, '2031-04-15', ['Changed']],
    [
      'a new rule names other days',
      0,
      'all',
      { recurrenceRule: 'FREQ=WEEKLY;BYDAY=WE,SA', recurrenceCount: 10 },
      '2031-04-16',
      ['Changed'],
    ],
    ['a new rule passes over it', 0, 'all', { recurrenceInterval: 3 }, '2031-04-15 deleted', ['Cancelled']],
    ['the series ends before it', 0, 'all', { recurrenceCount: 2 }, '2031-04-15 deleted', ['Cancelled']],
  ])('is accounted for when %s', async (_, place, scope, changes, day, labels) => {
    await edit(dates[place], changes, scope);

    expect([await listedDays(), labelsOf(await newMail())]).toEqual([[day], labels]);
  });

  test.each([
    [2, 'this'],
    [1, 'following'],
    [0, 'all'],
  ])('hears once when number %i is deleted with scope %s', async (place, scope) => {
    await site.board.delete(`/api/admin/events/${dates[place].id}?scope=${scope}`);

    expect(labelsOf(await newMail())).toEqual(['Cancelled']);
  });

  test('is not joined to the list of a date that comes back in its place', async () => {
    await answer(site, dates[3]);
    await newMail();
    await edit(dates[0], { recurrenceCount: 3 }, 'all');
    await newMail();
    await edit(dates[0], { recurrenceInterval: 3 }, 'all');

    expect(await listedDays()).toEqual(['2031-04-15 deleted', '2031-04-22']);
    expect(labelsOf(await newMail()).sort()).toEqual(['Cancelled', 'Going ahead']);
  });

  test('comes back with its date when a shortened series is made long again', async () => {
    await edit(dates[0], { recurrenceCount: 2 }, 'all');
    await newMail();
    await edit(dates[0], { recurrenceCount: 5 }, 'all');

    expect([await listedDays(), labelsOf(await newMail())]).toEqual([['2031-04-15'], ['Going ahead']]);
  });
});

describe('an answer for a date of an imported series', () => {
  const series = (start, more = '', { uid = 'supper', count = 4 } = {}) =>
    vevent(
      `UID:${uid}\nSUMMARY:Soup supper\nDTSTART:${start}T180000Z\nRRULE:FREQ=WEEKLY;COUNT=${count}\n${more}`,
    );
  const cutInTwo = (start) => [series('20310401', '', { count: 1 }), series(start, '', { uid: 'rest' })];

  async function answerThird() {
    await importFile(site, buildCalendar(series('20310401')));
    const date = (await listEvents(site))[2];
    await edit(date, { rsvpRequired: true, rsvpCapacity: 8 }, 'all');
    await answer(site, date);
    await newMail();
    return date;
  }

  test.each([
    ['is unchanged', [series('20310401')], '2031-04-15', []],
    ['has a new place', [series('20310401', 'LOCATION:The hall')], '2031-04-15', ['Changed']],
    ['has a new weekday', [series('20310403')], '2031-04-17', ['Changed']],
    ['cuts the series in two', cutInTwo('20310408'), '2031-04-15', []],
    ['cuts it in two and moves the rest', cutInTwo('20310409'), '2031-04-16', ['Changed']],
    ['drops that date', [series('20310401', 'EXDATE:20310415T180000Z')], '2031-04-15 deleted', ['Cancelled']],
    ['makes it private', [series('20310401', 'CLASS:PRIVATE')], '2031-04-15 deleted', ['Cancelled']],
  ])('is accounted for when the file %s', async (_, entries, day, labels) => {
    const date = await answerThird();

    await importFile(site, buildCalendar(...entries), '?dryRun=true');
    expect(await newMail()).toEqual([]);
    await importFile(site, buildCalendar(...entries));
    const mails = await newMail();
    expect([await listedDays(), labelsOf(mails)]).toEqual([[day], labels]);
    expect(mails.map((mail) => entryIn(mail).uid)).toEqual(labels.map(() => `${date.id}@cairn`));
  });

  test('is still on a list that takes answers when the file cuts the series in two', async () => {
    await answerThird();
    await importFile(site, buildCalendar(...cutInTwo('20310409')));

    expect(await placesAt(site, (await listEvents(site))[2])).toEqual({ state: 'open', placesLeft: 6 });
  });

  test('follows it to another weekday and back, with its calendar entry and one reminder', async () => {
    const date = await answerThird();
    await importFile(site, buildCalendar(series('20310403')));
    const mails = await newMail();
    await importFile(site, buildCalendar(series('20310401')));
    mails.push(...(await newMail()));

    expect([await listedDays(), labelsOf(mails)]).toEqual([['2031-04-15'], ['Changed', 'Going ahead']]);
    const [there, back] = mails.map(entryIn);
    expect(back).toMatchObject({ uid: there.uid, start: date.eventDate, status: 'CONFIRMED' });
    expect(back.sequence).toBeGreaterThan(there.sequence);
    expect(await placesAt(site, date)).toEqual({ state: 'open', placesLeft: 6 });
    await passTimeTo(site, '2031-04-20T00:00Z');
    expect((await newMail()).map(({ subject }) => subject)).toEqual([
      'Reminder: Soup supper, April 15, 2031',
    ]);
  });
});
