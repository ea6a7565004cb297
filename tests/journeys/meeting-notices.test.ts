import { readFile } from 'node:fs/promises';
import { expectAccessible, fillIn, follow, open, PHONE, press, see, visit } from '@cairn/tests/browser';
import { addAnnouncement } from '@cairn/tests/factories';
import { addLot } from '@cairn/tests/lots';
import { siteWithMail } from '@cairn/tests/mail';
import { addAnnualMeeting, dayFromNow, giveNotice, listResidents } from '@cairn/tests/meeting-notices';
import { textOfPdf } from '@cairn/tests/pdf';
import { expect, test } from 'vitest';

const pagesOf = async (page) =>
  (await page.pdf({ preferCSSPageSize: true })).toString('latin1').match(/\/Type \/Page\b/g).length;

test('a secretary sets a rule, gives notice, prints the sheet and labels, and is asked again after a move', async () => {
  const { site, mail } = await siteWithMail();
  mail.refusals['gone@example.org'] = 550;
  await listResidents(site, [
    { name: 'Ada', email: 'ada@example.org' },
    { name: 'Cy', email: 'gone@example.org', address: '3 Bounce Road' },
    ...Array.from({ length: 59 }, (_, n) => ({
      name: `Neighbor ${n}`,
      address: `${n} Larch Lane\nSummit, WA`,
    })),
  ]);
  // Its banner must not reach the paper.
  await addAnnouncement(site, { priority: 'urgent' });
  const event = await addAnnualMeeting(site, { agenda: null });
  const page = await open(site, { isSignedIn: true, viewport: PHONE });
  const dialog = page.getByRole('dialog');
  async function save(label) {
    await press(dialog, label);
    await dialog.waitFor({ state: 'detached' });
  }

  await visit(page, '/admin/meeting-notices?when=rules');
  await press(page, 'New Rule');
  await fillIn(dialog, { Name: 'Annual', 'Fewest days': '14', 'Most days': '50' });
  await save('Add Rule');
  await visit(page, `/admin/meetings/${event.id}`);
  await press(page.getByRole('region', { name: 'Where it stands' }), 'Write the Agenda');
  await fillIn(dialog, { Agenda: '1. Snow <clearing>' });
  await save('Save Agenda');
  await press(page, 'Edit Meeting');
  await dialog.getByLabel('Notice rule').selectOption('Annual: 14 to 50 days before');
  await save('Update Event');

  await visit(page, '/admin');
  await see(page, '6 days left to give notice');
  await follow(page, /^Give Notice/);
  await press(page.getByRole('region', { name: 'Where it stands' }), 'Give Notice');
  await see(page, 'It is emailed at once to 2 residents');
  await save('Give Notice');
  await see(page, 'All is ready');
  await follow(page, /^Notice of meeting, given on/);
  await see(page, 'Accepted by the mail server (1)');
  await see(page, 'On the address labels (60)');
  await see(page, '20 days before the meeting');
  await press(page, 'Note What Was Done');
  await fillIn(dialog, { 'Sheet pinned': dayFromNow(0) });
  await save('Note in the Record');
  await see(page, 'Noted by Nora Quill');
  await expectAccessible(page);

  await follow(page, 'Bulletin Board Sheet');
  await page.getByRole('img', { name: 'QR code' }).waitFor();
  await see(page, `${site.url}/calendar/${event.id}`);
  expect(await pagesOf(page)).toBe(1);

  await follow(page, 'Back to the Record');
  await follow(page, 'Address Labels');
  await page.getByRole('list', { name: 'Sheet 1' }).getByText('3 Bounce Road').waitFor();
  expect(await pagesOf(page)).toBe(2);
  await page.emulateMedia({ media: 'print' });
  const last = await page.locator('.label-sheet li').nth(29).boundingBox();
  expect(Object.values(last).map((pixels) => pixels / 96)).toEqual([5.6875, 9.5, 2.625, 1]);
  await page.emulateMedia({ media: null });

  await site.board.put(`/api/admin/events/${event.id}`, { location: 'Fire hall' });
  await visit(page, '/admin');
  await see(page, 'Its time or place is no longer what the last notice said');

  const resident = await open(site, { javaScriptEnabled: false });
  await resident.goto('/');
  await follow(resident, /^Notice of meeting: Annual meeting/);
  expect(await resident.locator('main').innerText()).not.toContain(site.url);
  await follow(resident, 'On the calendar');
  await resident.getByRole('heading', { name: 'Agenda' }).waitFor();
  await see(resident, '1. Snow <clearing>');
}, 120_000);

test('what is printed again has a corrected address, and never invites to a meeting that is off', async () => {
  const { site } = await siteWithMail();
  const [di] = await listResidents(site, [{ name: 'Di', address: '4 Lrach Lane' }]);
  const event = await addAnnualMeeting(site);
  const record = `/admin/meeting-notices/${(await giveNotice(site, event)).id}`;
  const page = await open(site, { isSignedIn: true });

  await site.board.put(`/api/admin/subscribers/${di.id}`, { address: '4 Larch Lane' });
  await visit(page, `${record}/labels`);
  expect.soft(await page.locator('.label-sheet li').innerText()).toBe('Di\n4 Larch Lane');

  await site.board.put(`/api/admin/events/${event.id}`, { status: 'cancelled' });
  await visit(page, `${record}/sheet`);
  const sheet = await page.locator('.notice-sheet').innerText();
  expect(sheet).toContain('This meeting has been cancelled');
  expect(sheet).not.toMatch(/gives notice|Agenda/);

  await site.board.put(`/api/admin/events/${event.id}`, { status: 'confirmed', location: 'Fire hall' });
  await visit(page, `${record}/sheet`);
  await see(page, 'This sheet is out of date');
  expect(await page.locator('.notice-sheet').count()).toBe(0);
});

test('a secretary records a consent, gives notice by lot, mails the letters and prints the certificate', async () => {
  const { site } = await siteWithMail();
  const lot = await addLot(site, { number: '1', people: [{ name: 'Ada Fenn', email: 'ada@example.org' }] });
  await addLot(site, { number: '2', people: [{ name: 'Bo Pike' }] });
  const event = await addAnnualMeeting(site);
  const page = await open(site, { isSignedIn: true, viewport: PHONE });
  const dialog = page.getByRole('dialog');
  async function save(label, answers = {}) {
    await fillIn(dialog, answers);
    await press(dialog, label);
    await dialog.waitFor({ state: 'detached' });
  }

  await visit(page, `/admin/lots/${lot.id}`);
  await press(page, /^Record Consent/);
  await save('Record Consent', { 'How it was given': 'Signed form' });
  await see(page, 'By email.');

  await visit(page, `/admin/meetings/${event.id}?dialog=notice&id=${event.id}`);
  await see(dialog, 'No email address is on record');
  await save('Give Notice');
  await visit(page, '/admin');
  await follow(page, /^Open the Letters/);
  await press(page, 'Prepare Letters');
  await press(page, /^Note as Mailed/);
  await save('Note in the Record', { 'Letters mailed on': dayFromNow(0) });
  await follow(page, 'Certificate');
  await see(page.getByRole('row', { name: /Ada Fenn/ }), 'Email accepted by the mail server');
  await see(page.getByRole('row', { name: /Bo Pike/ }), 'Letter mailed on');
  expect(await pagesOf(page)).toBe(1);

  await visit(page, '/admin/sign-in-letters');
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, /^Make First Letters/)]);
  expect(await textOfPdf(await readFile(await download.path()))).toContain('Sign-in code for Bo Pike, Lot 2');
});
