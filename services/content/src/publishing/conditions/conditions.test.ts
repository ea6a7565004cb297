import { markStatusPage } from '@cairn/contracts';
import { signInWith } from '@cairn/tests/accounts';
import { created, setClock } from '@cairn/tests/factories';
import { lastChangeTo } from '@cairn/tests/history';
import { allJobsDone } from '@cairn/tests/jobs';
import { useSiteWithMail } from '@cairn/tests/mail';
import { enlist } from '@cairn/tests/mailings';
import { beforeEach, expect, test } from 'vitest';

const site = useSiteWithMail();
const PATH = '/api/admin/conditions';
let roads, plowing;

beforeEach(async () => {
  const all = (await site.board.get(PATH)).body;
  for (const { id, value } of all) if (value) await site.board.delete(`${PATH}/${id}/report`);
  [roads, plowing] = all;
});

const report = ({ id }, value, client = site.board) => client.put(`${PATH}/${id}/report`, { value });
const readPages = () =>
  Promise.all(['/', '/status'].map(async (path) => (await site.visitor.get(path)).text));
const listOld = async () => (await readPages()).map((page) => page.split('>Out of date<').length - 1);

test('a new site has four lines for the board, and shows residents none', async () => {
  const names = (await site.board.get(PATH)).body.map(({ name }) => name);
  expect(names.slice(0, 4)).toEqual(['Roads', 'Plowing', 'Water', 'Fire danger']);
  expect((await site.visitor.get('/api/conditions')).body).toEqual([]);
  for (const page of await readPages()) expect(page).not.toMatch(/Conditions|Roads/);
});

test('the plow driver’s report shows at once, as text and with its time, and mails nobody', async () => {
  const driver = await signInWith(site, 'alerts');
  await enlist(site, 1);
  await allJobsDone(site);
  const mailCount = site.mail.received.length;
  await readPages();
  setClock('2031-01-10T14:05:00Z');

  expect((await report(roads, ' Icy\n<b>above</b> the dam', driver)).status).toBe(200);
  for (const page of await readPages()) {
    expect(page).toMatch(/Roads.*Icy &lt;b&gt;above&lt;\/b&gt; the dam.*as of Fri, Jan 10, 6:05 AM PST/s);
    expect(page).not.toContain('Plowing');
  }
  await allJobsDone(site);
  expect(site.mail.received).toHaveLength(mailCount);

  expect((await driver.put(`${PATH}/${roads.id}`, { name: 'Mine' })).status).toBe(403);
  await driver.delete(`${PATH}/${roads.id}/report`);
  for (const page of await readPages()) expect(page).not.toContain('Icy');
});

test('each line turns old at its own moment, in cached and saved pages too, until it is reported again', async () => {
  setClock('2031-01-10T14:05:00Z');
  await report(roads, 'Icy');
  await report(plowing, 'Under way');
  const [, saved] = await readPages();
  const countInSaved = (page) => markStatusPage(page, 'Saved', Date.now()).split('Out of date').length - 1;

  setClock('2031-01-11T02:04:59Z');
  expect([...(await listOld()), countInSaved(saved)]).toEqual([0, 0, 0]);
  setClock('2031-01-11T02:05:00Z');
  expect([...(await listOld()), countInSaved(saved)]).toEqual([1, 1, 1]);
  // A phone marks what the gateway has already marked.
  const marked = markStatusPage(saved, 'Saved', Date.now());
  setClock('2031-01-11T14:05:00Z');
  expect([...(await listOld()), countInSaved(marked)]).toEqual([2, 2, 2]);

  await report(roads, 'Icy');
  expect(await listOld()).toEqual([1, 1]);
});

test('the board chooses a line, and neither an edit nor history renews its report', async () => {
  setClock('2031-01-10T14:05:00Z');
  const gate = await created(
    site.board.post(PATH, { name: 'Gate', choices: 'Open\n\n Locked \nOpen', value: 'Open' }),
  );
  expect(gate).toMatchObject({ choices: 'Open\nLocked', hoursCurrent: 24, isOld: false });

  setClock('2031-01-10T16:05:00Z');
  const edited = await site.board.put(`${PATH}/${gate.id}`, { name: 'Upper gate', hoursCurrent: 2 });
  expect(edited.body).toMatchObject({ reportedAt: gate.reportedAt, isOld: true });
  const edit = await lastChangeTo(site, gate.id);

  await report(gate, 'Locked');
  await site.board.post(`/api/admin/history/${edit.id}/bring-back`, {});
  expect((await site.visitor.get('/api/conditions')).body).toMatchObject([
    { name: 'Gate', value: 'Locked', oldAt: '2031-01-11T16:05:00.000Z' },
  ]);
});

test.each([
  [{ choices: ' \n ' }, 'Enter at least one usual report'],
  [{ choices: [...'123456789'].join('\n') }, 'at most 8'],
  [{ choices: 'W'.repeat(61) }, 'at most 60 characters'],
  [{ hoursCurrent: 0 }, 'Hours must be'],
])('a line with %j is refused', async (fields, message) => {
  const { status, text } = await site.board.put(`${PATH}/${roads.id}`, fields);
  expect([status, text]).toEqual([400, expect.stringContaining(message)]);
});
