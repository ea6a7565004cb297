import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { connect } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { addAlert, clearAlert, updateAlert } from '@cairn/tests/alerts';
import { addAnnouncement, addEvent, clearContent, hoursFromNow, setClock } from '@cairn/tests/factories';
import { useSite } from '@cairn/tests/site';
import { beforeEach, expect, test } from 'vitest';

const site = useSite();
beforeEach(() => clearContent(site));

const statusPage = async () => (await site.visitor.get('/status')).text;

/** Headers and all, as they cross the air. */
async function bytesSent(encoding) {
  const socket = connect(Number(new URL(site.url).port), '127.0.0.1');
  await once(socket, 'connect');
  socket.write(
    `GET /status HTTP/1.1\r\nHost: site\r\nAccept-Encoding: ${encoding}\r\nConnection: close\r\n\r\n`,
  );
  return (await buffer(socket)).length;
}

/** Four-byte characters in no order, which hardly compress. */
const noise = (seed, length) =>
  Array.from({ length }, (_, index) =>
    String.fromCodePoint(
      0x20000 + (createHash('md5').update(`${seed} ${index}`).digest().readUInt16BE() % 40_000),
    ),
  ).join('');

test('with nothing wrong it says so, with the numbers, its limits and when it was true, and loads nothing', async () => {
  setClock('2031-03-10T16:05:30Z');
  const { status, text, headers } = await site.visitor.get('/status');

  expect(status).toBe(200);
  expect(text).toContain('No current alerts');
  expect(text).toContain('<a href="tel:911">911</a>');
  expect(text).toContain('This is not an official warning service.');
  expect(text).toContain('Monday, March 10, 2031 at 9:05 AM PDT');
  expect(text).not.toMatch(/<img|src=|url\(|<link(?! rel="icon" href="data:,")/);
  expect(headers.get('Content-Security-Policy')).toContain("default-src 'none'");
  expect((await site.board.get('/status')).text).toBe(text);
});

test('it holds the live announcements that are urgent or emergencies, as text, and no others', async () => {
  await addAnnouncement(site, { title: 'Urgent <b>only</b>', content: '<script>$&', priority: 'urgent' });
  await addAnnouncement(site, { title: 'Emergency only', category: 'emergency' });
  await addAnnouncement(site, { title: 'Hidden, for it is ordinary', priority: 'high' });
  await addAlert(site, { title: 'Hidden draft', isPublished: false });
  const { id } = await addAlert(site, { title: 'Hidden once deleted' });
  await site.board.delete(`/api/admin/announcements/${id}`);

  const page = await statusPage();
  expect(page).toContain('Urgent &lt;b&gt;only');
  expect(page).toContain('Emergency only');
  expect(page).not.toMatch(/Hidden|<script>\$/);
});

test('an all-clear takes the place of the warning, and leaves after half a day', async () => {
  const alert = await addAlert(site);
  await updateAlert(site, alert, 'One lane by noon.');
  expect(await statusPage()).toMatch(/One lane by noon.*A slide blocks both lanes/);

  await clearAlert(site, alert, { text: 'Both lanes are open.' });
  expect(await statusPage()).toMatch(/All clear: Pass closed.*Both lanes are open/);
  expect(await statusPage()).not.toContain('A slide');

  setClock(hoursFromNow(12.1));
  expect(await statusPage()).toContain('No current alerts');
});

test('the next meeting is the first that is neither over nor cancelled', async () => {
  const meeting = (title, hours, fields) =>
    addEvent(site, { title, eventType: 'board-meeting', eventDate: hoursFromNow(hours), ...fields });
  await meeting('Last month', -700);
  await meeting('Soup supper', 5, { eventType: 'community-event' });
  const { id } = await meeting('Called off', 10);
  await site.board.put(`/api/admin/events/${id}`, { status: 'cancelled' });
  await meeting('Budget meeting', 20, { location: 'Old Depot' });
  await meeting('Later on', 700);

  expect(await statusPage()).toMatch(/Next meeting<\/h2><p>Budget meeting\n.*\nOld Depot<\/p>/);
});

test('the board edits the emergency numbers, and each can be dialed', async () => {
  const emergencyNumbers =
    'Sheriff, station 12: (509) 555-0100\n\nRoads & passes: 511\nCrisis: 988 or 1-800-555-0142 (24 hours)';
  await site.board.put('/api/admin/settings', { emergencyNumbers });

  const page = await statusPage();
  expect(page).toContain('Sheriff, station 12: <a href="tel:+15095550100">(509) 555-0100</a>');
  expect(page).toContain('Roads &amp; passes: <a href="tel:511">511</a>');
  expect(page).toContain(
    '<a href="tel:988">988</a> or <a href="tel:+18005550142">1-800-555-0142</a> (24 hours)',
  );
});

test('it stays under 5 KB with every field at its longest, and keeps the latest alert', async () => {
  const settings = { name: noise('name', 255), emergencyNumbers: noise('numbers', 500) };
  expect((await site.board.put('/api/admin/settings', settings)).status).toBe(200);
  await addEvent(site, { eventType: 'board-meeting', title: noise('a', 255), location: noise('b', 255) });
  for (const seed of 'abcde') {
    const line = { name: noise(seed, 30), choices: 'Open', value: noise(`value ${seed}`, 60) };
    expect((await site.board.post('/api/admin/conditions', line)).status).toBe(201);
  }
  async function addLongAlert(_, count) {
    const alert = await addAlert(site, { title: noise(count, 255), content: noise(`text ${count}`, 5000) });
    await updateAlert(site, alert, noise(`update ${count}`, 2000));
  }
  await Promise.all(Array.from({ length: 13 }, addLongAlert));
  await addAlert(site, { title: `Leave now ${noise('last', 200)}`, content: noise('last text', 5000) });

  expect(await bytesSent('gzip')).toBeLessThan(5000);
  expect(await bytesSent('br')).toBeLessThan(5000);
  expect(await statusPage()).toMatch(
    /Leave now.*Read all of it.*1\d more in the announcements.*See all on the home page/s,
  );
});
