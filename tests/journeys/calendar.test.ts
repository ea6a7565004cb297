import { expectAccessible, follow, open, PHONE, press, see, visit } from '@cairn/tests/browser';
import { addEvent, setClock } from '@cairn/tests/factories';
import { useSite } from '@cairn/tests/site';
import { beforeAll, expect, test } from 'vitest';

const site = useSite();
let sale, concert, meeting;

beforeAll(async () => {
  const allDay = (title, eventDate, endDate) => addEvent(site, { title, eventDate, endDate, allDay: true });
  sale = await allDay('Book sale', '2027-07-30', '2027-08-02');
  await allDay('Pool closure', '2027-09-20', '2027-11-10');
  await addEvent(site, { title: 'June supper', eventDate: '2027-06-30T19:00' });
  await addEvent(site, { title: 'Star party', eventDate: '2027-07-13T21:00', endDate: '2027-07-14T00:00' });
  concert = await addEvent(site, {
    title: 'Concert </script> on the green',
    description: 'Bring a chair.',
    eventDate: '2027-08-14T18:00',
    endDate: '2027-08-14T20:00',
    location: 'The green',
    rsvpRequired: true,
    status: 'cancelled',
  });
  meeting = await addEvent(site, {
    eventDate: '2090-01-10T19:00',
    isRecurring: true,
    recurrencePattern: 'custom',
    recurrenceRule: 'FREQ=MONTHLY;BYDAY=2TU;COUNT=3',
  });
});

const daysShowing = (page, title) =>
  page.locator('.month a', { hasText: title }).locator('.day-number').allTextContents();

const structuredData = async (page) =>
  JSON.parse(await page.locator('script[type="application/ld+json"]').textContent());

test('an event is on each Pacific day that it touches, and on no other', async () => {
  const page = await open(site);
  async function turnTo(month) {
    await follow(page, 'Next month');
    await page.getByRole('grid', { name: month }).waitFor();
  }
  await visit(page, '/calendar?month=2027-06');
  expect(await daysShowing(page, 'June supper')).toEqual(['30']);

  await turnTo('July 2027');
  expect(await daysShowing(page, 'June supper')).toEqual([]);
  expect(await daysShowing(page, 'Star party')).toEqual(['13']);
  expect(await daysShowing(page, 'Book sale')).toEqual(['30', '31']);

  await turnTo('August 2027');
  expect(await daysShowing(page, 'Book sale')).toEqual(['1', '2']);
  await page.getByRole('link', { name: /August 14, 2027: Cancelled 6 PM Concert .* on the green/ }).waitFor();
  await expectAccessible(page);

  await turnTo('September 2027');
  await turnTo('October 2027');
  expect(await daysShowing(page, 'Pool closure')).toHaveLength(31);
});

test('titles are cut at 12 whole characters, emoji too, in a browser with no Intl.Segmenter', async () => {
  const characters = ['👨‍👩‍👧‍👦', '🇨🇦', '👍🏽', '1️⃣', '🏴󠁧󠁢󠁳󠁣󠁴󠁿', 'q̃', 'क्षि'];
  for (const [index, character] of characters.entries()) {
    const title = `${'a'.repeat(11)}${character}!`;
    await addEvent(site, { title, eventDate: `2026-02-1${index}T09:00` });
  }
  await addEvent(site, { title: 'Gate repair day', eventDate: '2026-02-27T09:00' });
  await addEvent(site, { title: 'Twelve long.', eventDate: '2026-02-28T09:00' });
  const page = await open(site);
  await page.addInitScript(() => delete Intl.Segmenter);
  await visit(page, '/calendar?month=2026-03');
  await follow(page, 'Previous month');
  await see(page, 'February 2026');

  expect(await page.locator('.chip-short').allTextContents()).toEqual([
    ...characters.map((character) => `${'a'.repeat(11)}${character}…`),
    'Gate repair…',
    'Twelve long.',
  ]);
});

test('the keyboard walks the grid, turns the month and opens a day', async () => {
  const page = await open(site);
  const focused = () => page.locator(':focus').textContent();
  await visit(page, '/calendar?month=2027-07');
  await page.getByRole('link', { name: 'Next month' }).focus();

  for (const [key, day] of [
    ['Tab', 'July 1,'],
    ['ArrowDown', 'July 8,'],
    ['Home', 'July 4,'],
    ['End', 'July 10,'],
    ['ArrowUp', 'July 3,'],
    ['ArrowLeft', 'July 2,'],
    ['ArrowUp', 'June 25,'],
    ['ArrowRight', 'June 26,'],
    ['PageDown', 'July 26,'],
    ['End', 'July 31,'],
    ['PageUp', 'June 30,'],
  ]) {
    await page.keyboard.press(key);
    await expect.poll(focused).toContain(day);
  }
  expect(await page.locator('.month [tabindex="0"]').count()).toBe(1);

  await page.keyboard.press('Enter');
  const dialog = page.getByRole('dialog', { name: 'Wednesday, June 30, 2027' });
  await see(dialog, 'at 7:00 PM PDT');
  await page.keyboard.press('Escape');
  await dialog.waitFor({ state: 'detached' });
  expect(await focused()).toContain('June 30,');
  expect(page.url()).toBe(`${site.url}/calendar?month=2027-06`);
});

test('a sale that is under way leads the home page, and a link opens an event of any month', async () => {
  setClock('2027-08-01T19:00:00Z');
  const page = await open(site, { viewport: PHONE, colorScheme: 'dark' });
  await visit(page, '/');
  const upcoming = page.locator('.events > li');
  expect(await upcoming.locator('h3').allTextContents()).toEqual([
    'Book sale',
    concert.title,
    'Pool closure',
    meeting.title,
  ]);
  expect(await upcoming.filter({ hasText: 'Happening now' }).getAttribute('id')).toBe(sale.id);
  await expectAccessible(page);

  await follow(page, 'View Details : Pool closure');
  await see(page.getByRole('dialog'), 'Wednesday, November 10, 2027');
  await press(page, 'Close');

  await visit(page, `/calendar?month=2027-13#${concert.id}`);
  await see(page.getByRole('dialog'), 'RSVP Required');
  await expectAccessible(page);
  await press(page, 'Close');
  await see(page.getByRole('list', { name: 'Events this month' }), 'Book sale');
  expect(await page.locator('.month [aria-current]').textContent()).toContain('August 1, 2027');
  await expectAccessible(page);
});

test('with no JavaScript a resident turns the month, opens a day and takes an event home', async () => {
  const page = await open(site, { javaScriptEnabled: false });
  await page.goto('/calendar?month=2027-07');
  await follow(page, 'Next month');
  await follow(page, /^Saturday, August 14/);
  await see(page, 'Bring a chair.');

  const download = page.waitForEvent('download');
  await follow(page, /^Export to Calendar/);
  expect((await download).suggestedFilename()).toMatch(/^Concert.*\.ics$/);
  await see(page, `${site.config.publicUrl}/calendar.ics`);
});

test('the busiest six-week month prints on one page', async () => {
  const daily = { isRecurring: true, recurrencePattern: 'daily', recurrenceCount: 31 };
  for (const hour of [10, 11, 12, 13]) {
    await addEvent(site, { ...daily, title: 'A long title '.repeat(19), eventDate: `2026-05-01T${hour}:30` });
  }
  await addEvent(site, { eventDate: '2026-05-12T18:00' });
  const page = await open(site);
  await visit(page, '/calendar?month=2026-05');
  await see(page, '+2 more');

  const margin = { top: '0.5in', right: '0.5in', bottom: '0.5in', left: '0.5in' };
  for (const paper of [{ format: 'Letter' }, { format: 'A4' }, { format: 'A4', landscape: true }]) {
    const pdf = await page.pdf({ ...paper, margin });
    expect([paper, pdf.toString('latin1').match(/\/Type \/Page\b/g).length]).toEqual([paper, 1]);
  }
});

test('an event’s page says how it repeats, and describes itself to search engines', async () => {
  const page = await open(site, { isSignedIn: true, expected: [/status of 404/] });
  await visit(page, `/calendar/${meeting.id}`);
  await see(page, 'Every month on the second Tuesday');
  expect(await page.locator('.next-dates a').allTextContents()).toEqual([
    'Tuesday, February 14, 2090',
    'Tuesday, March 14, 2090',
  ]);
  expect(await page.getByRole('link', { name: 'Edit' }).getAttribute('href')).toBe(
    `/admin/events?dialog=edit&id=${meeting.id}`,
  );
  await expectAccessible(page);

  await visit(page, `/calendar/${concert.id}`);
  expect(await structuredData(page)).toMatchObject({
    '@type': 'Event',
    name: concert.title,
    startDate: '2027-08-15T01:00:00.000Z',
    eventStatus: 'https://schema.org/EventCancelled',
    location: { name: 'The green' },
  });
  await visit(page, `/calendar/${sale.id}`);
  expect(await structuredData(page)).toMatchObject({ startDate: '2027-07-30', endDate: '2027-08-02' });

  expect((await visit(page, '/calendar/gone')).status()).toBe(404);
});

test('on every phone the arrows stay in place from month to month', async () => {
  const page = await open(site);
  const next = page.getByRole('link', { name: 'Next month' });
  async function measure() {
    const places = [];
    for (const width of [320, 360, 390]) {
      await page.setViewportSize({ width, height: 800 });
      places.push({ width, ...(await next.boundingBox()) });
    }
    return places;
  }
  // One load for both months: the headings' font is optional, so another load might go without it.
  await visit(page, '/calendar?month=2027-05');
  const short = await measure();
  for (const month of ['June', 'July', 'August', 'September']) {
    await next.click();
    await page.getByRole('grid', { name: `${month} 2027` }).waitFor();
  }

  for (const [index, long] of (await measure()).entries()) {
    expect(long.x, `at ${long.width} px`).toBe(short[index].x);
    expect(Math.abs(long.y - short[index].y), `at ${long.width} px`).toBeLessThan(8);
  }
});

test('an event that is cancelled shows so when its page is opened again, or its tab comes back', async () => {
  const add = (title) => addEvent(site, { title, eventDate: '2091-05-05T10:00' });
  const cancel = ({ id }) => site.board.put(`/api/admin/events/${id}`, { status: 'cancelled' });
  const [walk, picnic] = [await add('Bird walk'), await add('Picnic')];
  const page = await open(site);
  await page.clock.install();

  await visit(page, `/calendar/${walk.id}`);
  await follow(page, 'Projects');
  await page.getByRole('heading', { level: 1, name: /Projects/ }).waitFor();
  await cancel(walk);
  await page.goBack();
  await see(page.getByRole('main'), 'Cancelled');

  await visit(page, `/calendar/${picnic.id}`);
  await cancel(picnic);
  await page.clock.fastForward(61_000);
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange', { bubbles: true })));
  await see(page.getByRole('main'), 'Cancelled');
  expect(new URL(page.url()).pathname).toBe(`/calendar/${picnic.id}`);
});

test('with no JavaScript on the narrowest phone, no word is broken and View Details leads to the event', async () => {
  setClock('2027-08-01T19:00:00Z');
  const page = await open(site, { javaScriptEnabled: false, viewport: { width: 320, height: 640 } });
  await page.goto(site.url);
  const brokenWords = await page.locator('.signposts b, .footer a').evaluateAll((elements) =>
    elements.flatMap(({ firstChild: text }) =>
      [...text.textContent.matchAll(/\b[A-Z][a-z]+\b/g)].flatMap(({ 0: word, index }) => {
        if (text.nodeType !== Node.TEXT_NODE) return [];
        const range = new Range();
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        return range.getClientRects().length > 1 ? [word] : [];
      }),
    ),
  );
  expect.soft(brokenWords).toEqual([]);

  await follow(page, 'View Details : Pool closure');
  expect(await page.locator('h1').textContent()).toBe('Pool closure');
});
