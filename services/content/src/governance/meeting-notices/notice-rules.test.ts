import { clearContent, setClock } from '@cairn/tests/factories';
import { addAnnualMeeting, addRule, giveNotice } from '@cairn/tests/meeting-notices';
import { useSite } from '@cairn/tests/site';
import { beforeEach, expect, test } from 'vitest';

const site = useSite();
beforeEach(() => clearContent(site));

const dates = async () => (await site.visitor.get('/api/events')).body;
const change = ({ id }, fields, scope = 'this') =>
  site.board.put(`/api/admin/events/${id}?scope=${scope}`, fields);
const standingOf = async ({ id }) => (await site.board.get(`/api/admin/events/${id}/notice`)).body;
const dueUnder = async ({ name }) =>
  (await site.board.get('/api/admin/notices-due')).body.filter(({ rule }) => rule?.name === name);
const monthly = {
  eventDate: '2090-01-10T19:00',
  isRecurring: true,
  recurrencePattern: 'monthly',
  recurrenceCount: 4,
};

test('a rule whose days make no sense is refused by name', async () => {
  const rule = await addRule(site);
  const problems = await Promise.all([
    site.board.post('/api/admin/notice-rules', { name: 'Backwards', leastDays: 10, mostDays: 9 }),
    site.board.put(`/api/admin/notice-rules/${rule.id}`, { leastDays: 51 }),
    site.board.post('/api/admin/notice-rules', { name: 'Negative', leastDays: -1 }),
    change(await addAnnualMeeting(site), { noticeRuleId: 'nothing' }),
  ]);
  expect(problems.map(({ status, body }) => `${status} ${body.message}`)).toEqual([
    expect.stringMatching(/^400 Most days before must not be less/),
    expect.stringMatching(/^400 Most days before must not be less/),
    expect.stringMatching(/^400 Fewest days before must be a whole number from 0 to 365/),
    expect.stringMatching(/^400 That notice rule is not on the list/),
  ]);
});

test('a series has one rule and each date its own agenda, through edits and a split', async () => {
  const [rule, other] = [await addRule(site), await addRule(site)];
  await addAnnualMeeting(site, { ...monthly, agenda: 'January', noticeRuleId: other.id });
  const [, february, march] = await dates();
  await change(march, { agenda: 'March' }, 'all');
  await change(february, { noticeRuleId: rule.id });
  await giveNotice(site, march);
  await change(february, { eventDate: '2090-02-12T18:00' }, 'following');
  await change(march, { recurrenceCount: 4 }, 'all');

  const after = await dates();
  expect(after.map(({ agenda }) => agenda)).toEqual(['January', null, 'March', null, null]);
  expect(new Set(after.map(({ noticeRuleId }) => noticeRuleId))).toEqual(new Set([rule.id]));
  expect((await Promise.all(after.map(standingOf))).map(({ need }) => need)).toEqual([
    'first',
    'first',
    'change',
    'first',
    'first',
  ]);
  expect((await site.visitor.get(`/calendar/${march.id}`)).text).toContain('<h2>Agenda</h2>');

  await site.board.delete(`/api/admin/notice-rules/${rule.id}`);
  expect((await change(march, { recurrenceCount: 5 }, 'all')).status).toBe(200);
  expect((await dates()).filter(({ noticeRuleId }) => noticeRuleId)).toEqual([]);
});

test('an earlier end does not hand an agenda to another meeting', async () => {
  const first = await addAnnualMeeting(site, { ...monthly, agenda: null });
  await change((await dates())[3], { agenda: 'April' });
  await change(first, { recurrenceCount: 3 }, 'all');
  expect((await dates()).map(({ agenda }) => agenda)).toEqual([null, null, null]);
});

test('a meeting that comes back keeps its own agenda and notices, and takes no other’s', async () => {
  const first = await addAnnualMeeting(site, { ...monthly, recurrencePattern: 'weekly', agenda: null });
  const [, , third, fourth] = await dates();
  await change(third, { agenda: 'Culverts' });
  await change(fourth, { agenda: 'Snow' });
  await giveNotice(site, third);
  const notice = await giveNotice(site, fourth);
  await change(first, { recurrenceCount: 3 }, 'all');
  await change(first, { recurrenceInterval: 3 }, 'all');

  expect((await dates())[1]).toMatchObject({ id: fourth.id, agenda: 'Snow' });
  expect((await standingOf(fourth)).given).toMatchObject([{ id: notice.id }]);
  expect((await standingOf(third)).need).toBe('cancellation');
});

test('the rule, agendas and notices survive imports, also one that moves every date', async () => {
  async function bringIn(start, place) {
    const lines = [
      'UID:board@example.org',
      'SUMMARY:Board meeting',
      `DTSTART:${start}T190000`,
      'RRULE:FREQ=WEEKLY;COUNT=3',
      `LOCATION:${place}`,
    ];
    const body = [
      'BEGIN:VCALENDAR',
      'VERSION:2.0',
      'BEGIN:VEVENT',
      ...lines,
      'END:VEVENT',
      'END:VCALENDAR',
      '',
    ].join('\r\n');
    await site.board.send('POST', '/api/admin/events/import', {
      body,
      headers: { 'Content-Type': 'text/calendar' },
    });
    return dates();
  }
  const { id: noticeRuleId } = await addRule(site);
  const [, second] = await bringIn('20900110', 'Hall');
  await change(second, { agenda: 'Culverts', noticeRuleId });
  const notice = await giveNotice(site, second);

  for (const [start, location, need] of [
    ['20900110', 'Hall', 'again'],
    ['20900110', 'Barn', 'change'],
    ['20900111', 'Hall', 'change'],
    ['20900110', 'Hall', 'again'],
  ]) {
    const after = await bringIn(start, location);
    expect(after).toMatchObject(
      [null, 'Culverts', null].map((agenda) => ({ agenda, noticeRuleId, location })),
    );
    expect(await standingOf(after[1])).toMatchObject({ need, given: [{ id: notice.id }] });
  }
});

test('the countdown turns at Pacific midnight, and a notice given too early is asked for again', async () => {
  const rule = await addRule(site, { name: 'Counted', leastDays: 14, mostDays: 16 });
  const event = await addAnnualMeeting(site, { eventDate: '2027-03-28T19:00', noticeRuleId: rule.id });
  async function dueAt(time) {
    setClock(time);
    return (await dueUnder(rule)).map(({ need, countdown }) => [need, countdown.phase, countdown.daysLeft]);
  }

  expect(await dueAt('2027-03-11T23:59-08:00')).toEqual([['first', 'early', 3]]);
  const early = await giveNotice(site, event);
  expect((await giveNotice(site, event)).id).toBe(early.id);
  expect(await dueAt('2027-03-12T00:00-08:00')).toEqual([['again', 'open', 2]]);
  expect(await dueAt('2027-03-14T23:59-07:00')).toEqual([['again', 'open', 0]]);
  expect(await dueAt('2027-03-15T00:00-07:00')).toEqual([['again', 'late', -1]]);
  expect((await giveNotice(site, event)).kind).toBe('meeting');
  expect(await dueAt('2027-03-16T09:00-07:00')).toEqual([]);
  expect((await giveNotice(site, event)).kind).toBe('reminder');
});

test('a series is due one date at a time, and a cancelled date not at all', async () => {
  const rule = await addRule(site, { name: 'Monthly', mostDays: null });
  await addAnnualMeeting(site, { ...monthly, noticeRuleId: rule.id });
  const [january, february, march] = await dates();
  expect(await dueUnder(rule)).toMatchObject([{ eventId: january.id }]);
  await giveNotice(site, january);
  await change(february, { status: 'cancelled' });
  expect(await dueUnder(rule)).toMatchObject([{ eventId: march.id }]);
});
