import assert from 'node:assert/strict';
import { newSite } from './running-site.js';
import { shown, measureSpread, measureTime } from './timing.js';

const [FILES, EVENTS_IN_FILE, YEARS] = [5, 2000, 10];
const HOURS_APART = (YEARS * 365 * 24) / (FILES * EVENTS_IN_FILE);

function buildCalendarFile(number) {
  const events = Array.from({ length: EVENTS_IN_FILE }, (_, index) => {
    const serial = index * FILES + number;
    const start = new Date(Date.UTC(2020, 0, 1, Math.floor(serial * HOURS_APART)));
    return [
      'BEGIN:VEVENT',
      `UID:${serial}@example.org`,
      `DTSTART;TZID=America/Denver:${start.toISOString().slice(0, 19).replace(/[-:]/g, '')}`,
      'DURATION:PT90M',
      `SUMMARY:Work party ${serial}`,
      `DESCRIPTION:${'Bring gloves and water. '.repeat(8)}`,
      'END:VEVENT',
    ];
  });
  return ['BEGIN:VCALENDAR', 'VERSION:2.0', ...events.flat(), 'END:VCALENDAR'].join('\r\n');
}

export const MONTHS = YEARS * 12;
export const toMonth = (run) => `${2020 + Math.floor(run / 12)}-${String((run % 12) + 1).padStart(2, '0')}`;
const getLastDay = (month) => new Date(Date.UTC(...month.split('-'), 0)).toISOString().slice(0, 10);

/** Imports 10,000 events, and answers how long each file took. */
export async function importEvents(site) {
  const cookie = await site.signIn();
  const times = [];
  for (let number = 0; number < FILES; number++) {
    const request = { method: 'POST', cookie, body: buildCalendarFile(number) };
    const began = performance.now();
    const { text } = await site.send('/api/admin/events/import', request);
    times.push(performance.now() - began);
    assert.equal(JSON.parse(text).created, EVENTS_IN_FILE);
  }
  return times;
}

/** The longest that a small request waits while `work` runs. */
async function longestWait(site, work) {
  let [longest, isDone] = [0, false];
  const working = work().finally(() => (isDone = true));
  while (!isDone) longest = Math.max(longest, await measureTime(() => site.send('/healthz')));
  await working;
  return longest;
}

export async function* calendarFigures() {
  const site = await newSite();
  await site.start();
  try {
    const times = await importEvents(site);
    yield ['Importing a file of 2,000 events', await measureSpread(FILES, (run) => times[run])];
    yield [
      '`/calendar.ics` of 10,000 events, just after a change',
      shown(await measureTime(() => site.send('/calendar.ics'))),
    ];
    await site.untilJobsEnd();

    // Each month is asked for once, so none comes from the cache.
    const readMonth = (month) => site.send(`/api/events?startDate=${month}-01&endDate=${getLastDay(month)}`);
    yield [
      'A month of those 10,000 from `/api/events`, uncached',
      await measureSpread(MONTHS, (run) => measureTime(() => readMonth(toMonth(run)))),
    ];

    const rules = [
      'FREQ=DAILY;BYMONTH=2;BYMONTHDAY=30',
      'FREQ=YEARLY;BYMONTH=4;BYMONTHDAY=31',
      'FREQ=DAILY;UNTIL=29990101',
    ];
    const cookie = await site.signIn();
    const event = { title: 'Never', description: 'Never', eventDate: '2027-01-05T19:00', isRecurring: true };
    const refuse = (run) => {
      const json = { ...event, recurrencePattern: 'custom', recurrenceRule: rules[run] };
      return site.send('/api/admin/events', { cookie, json, status: 400 });
    };
    yield [
      'Refusing a rule that never matches or runs away',
      await measureSpread(rules.length, (run) => measureTime(() => refuse(run))),
    ];
    yield [
      'The longest wait of another request meanwhile',
      await measureSpread(rules.length, (run) => longestWait(site, () => refuse(run))),
    ];
  } finally {
    await site.remove();
  }
}
