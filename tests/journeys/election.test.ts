import { addUser, ida } from '@cairn/tests/accounts';
import { addMember } from '@cairn/tests/board';
import { expectAccessible, fillIn, follow, open, PHONE, press, see, visit } from '@cairn/tests/browser';
import { siteWithMail } from '@cairn/tests/mail';
import { nora } from '@cairn/tests/site';
import { expect, test } from 'vitest';

test('one page hands the site on to a new board, and carries on after the signal drops', async () => {
  const { site, mail } = await siteWithMail();
  await addUser(site);
  await addMember(site, { name: 'Ida Leaving', position: 'Treasurer', email: ida.email });
  const page = await open(site, { isSignedIn: true, viewport: PHONE, expected: [/ERR_FAILED/, /400/] });
  await visit(page, '/admin/board');
  await follow(page, 'After an Election');

  await page.getByLabel('Leaves the board').check();
  await press(page, 'Add a New Member');
  const newcomer = page.getByRole('group', { name: 'New member 1' });
  await fillIn(newcomer, { 'First name': 'Wren', 'Last name': 'Alder', Email: 'wren@example.org' });
  await press(page, 'Record the Election');
  await see(newcomer, 'Position is required');
  await fillIn(newcomer, { Position: 'Treasurer' });
  await see(page, 'Wren Alder joins as Treasurer, and is invited at wren@example.org.');
  await see(page, 'account is removed for good.');
  await expectAccessible(page);

  await page.route('**/api/admin/invitations', (route) => route.abort(), { times: 1 });
  await press(page, 'Record the Election');
  await see(page, 'Save again to carry on');
  await page.reload();
  await see(page, 'Send it again to be sure');
  await fillIn(newcomer, { 'Last name': 'Allder' });
  await press(page, 'Record the Election');
  await see(page, 'Wren Alder has already joined with wren@example.org');
  await fillIn(newcomer, { 'Last name': 'Alder' });
  await press(page, 'Record the Election');
  await see(page.locator(':focus'), 'The new board is in place');

  await mail.arrivalAt('wren@example.org');
  const listed = async (path, field) => (await site.board.get(path)).body.map((row) => row[field]);
  expect(await listed('/api/admin/users', 'email')).toEqual([nora.email]);
  expect(await listed('/api/board-members', 'name')).toEqual(['Ida Leaving', 'Wren Alder']);
  await visit(page, '/board');
  await follow(page, 'Past Boards');
  await see(page, 'Ida Leaving');
});

test('a board member keeps their typing through a clash, hears of a failed invitation, and corrects the election', async () => {
  const { site } = await siteWithMail();
  await addUser(site);
  const leaver = await addMember(site, { name: 'Ida Leaving', position: 'Treasurer', email: ida.email });
  const clerk = await addMember(site, { name: 'Bo Reed', position: 'Clerk' });
  const page = await open(site, { isSignedIn: true, viewport: PHONE, expected: [/409/] });
  const card = (name) => page.getByRole('group', { name, exact: true }).first();
  await visit(page, '/admin/board/election');

  await card(leaver.name).getByLabel('Leaves the board').check();
  await page.getByLabel(/^Remove Ida/).uncheck();
  await press(page, 'Add a New Member');
  await fillIn(card('New member 1'), {
    'First name': 'Wren',
    'Last name': 'Alder',
    Position: 'Roads',
    Email: nora.email,
  });
  await site.board.put(`/api/admin/board-members/${clerk.id}`, { position: 'Secretary' });
  await press(page, 'Record the Election');
  await see(page, 'your typing is kept');
  expect(await card(clerk.name).getByLabel('Position').inputValue()).toBe('Secretary');
  await press(page, 'Record the Election');
  await see(page, /Wren Alder got no new invitation/);
  await expectAccessible(page);

  await page.reload();
  await card(leaver.name).waitFor();
  expect(await page.getByLabel(/^Remove Ida/).isChecked()).toBe(false);
  await card(leaver.name).getByLabel('Term carries on').check();
  await press(page, 'Record the Election');
  await see(page, 'The new board is in place');
  expect((await site.visitor.get('/api/board-members')).body).toHaveLength(3);
  expect((await site.visitor.get('/api/past-terms')).body).toEqual([]);
  expect((await site.board.get('/api/admin/users')).body).toHaveLength(2);
});
