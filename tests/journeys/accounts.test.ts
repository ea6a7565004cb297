import { canSignIn, ida, linkIn, getToken } from '@cairn/tests/accounts';
import {
  arriveAt,
  expectAccessible,
  fillIn,
  follow,
  open,
  PHONE,
  press,
  see,
  visit,
} from '@cairn/tests/browser';
import { siteWithMail } from '@cairn/tests/mail';
import { realJpeg } from '@cairn/tests/pictures';
import { nora, ownSite } from '@cairn/tests/site';
import { expect, test } from 'vitest';

const keptOnDevice = (page) => page.evaluate(() => JSON.stringify(localStorage));
const idasDetails = { 'First name': ida.firstName, 'Last name': ida.lastName, Email: ida.email };

test('from a phone, the board adds, edits and removes an account, and no password stays on it', async () => {
  const site = await ownSite();
  const page = await open(site, { isSignedIn: true, viewport: PHONE, expected: [/status of 40[09]/] });
  await visit(page, '/admin/users');
  await see(page, 'Board Members (1)');
  expect(await page.getByRole('button', { name: /^Delete/ }).count()).toBe(0);

  await press(page, 'Add User');
  const dialog = page.getByRole('dialog');
  await press(dialog, 'Add User');
  await see(page, 'Please fill all required fields');
  expect(await dialog.getByLabel('Email an invitation').count()).toBe(0);
  await fillIn(dialog, { ...idasDetails, Email: nora.email });
  await press(dialog, 'Add User');
  await see(dialog.getByRole('region'), 'Password is required for new users');
  await fillIn(dialog, { Password: ida.password });
  await press(dialog, 'Add User');
  await see(dialog.getByRole('region'), /Failed to add user.*already exists/);
  await expectAccessible(page);
  expect(await keptOnDevice(page)).toContain(ida.lastName);
  expect(await keptOnDevice(page)).not.toContain(ida.password);
  await fillIn(dialog, { Email: ida.email });
  await press(dialog, 'Add User');
  await see(page, 'The new board member can now log in to the system.');
  await see(page, 'Board Members (2)');
  await expectAccessible(page);

  await press(page, /^Edit\s*: Ida Fern/);
  await dialog.getByLabel('Role').selectOption('Treasurer');
  await press(page, 'Update User');
  await see(page, 'User updated successfully');
  await see(page.getByRole('row', { name: /Ida Fern/ }), 'Treasurer');
  expect(await canSignIn(site, ida)).toBe(true);

  await press(page, /^Edit\s*: Nora Quill/);
  await fillIn(dialog, { 'New password': 'a brand new password' });
  await press(page, 'Update User');
  await see(dialog, 'Current password is required');
  await expectAccessible(page);
  await fillIn(dialog, { 'Current password': nora.password });
  await press(page, 'Update User');
  await dialog.waitFor({ state: 'detached' });
  expect(await canSignIn(site, { ...nora, password: 'a brand new password' })).toBe(true);

  await press(page, /^Delete\s*: Ida Fern/);
  await see(page, 'remove Ida Fern? They will no longer be able to access the admin system.');
  await press(page, 'Remove User');
  await see(page, 'The user can no longer access the admin system.');
  await see(page, 'Board Members (1)');
  expect(page.url()).toBe(`${site.url}/admin/users`);
});

test('someone who is invited chooses a password, adds a picture and changes the password', async () => {
  const { site, mail } = await siteWithMail();
  const board = await open(site, { isSignedIn: true, permissions: ['clipboard-read', 'clipboard-write'] });
  await visit(board, '/admin/users');
  await press(board, 'Add User');
  await board.getByLabel('First name').fill(ida.firstName);
  await board.getByLabel('Last name').fill(ida.lastName);
  await board.getByLabel('Email', { exact: true }).fill(ida.email);
  await board.getByLabel('Invite with a link').check();
  await press(board, 'Make the Link');
  await press(board, 'Copy Link');
  await see(board, 'Link copied');
  await expectAccessible(board);
  const link = await board.evaluate(() => navigator.clipboard.readText());
  await press(board, 'Done');
  await see(board, 'Invited by link');
  await press(board, /^Send by Email/);
  await see(board, 'Emailed');
  await expectAccessible(board);
  expect(linkIn(await mail.arrivalAt(ida.email))).not.toBe(link);

  const page = await open(site, { viewport: PHONE, expected: [/status of 400/] });
  const referers = [];
  page.on('request', (request) => referers.push(request.headers().referer));
  await visit(page, link);
  await fillIn(page, { 'New password': ida.password });
  await press(page, 'Save and Sign In');
  await arriveAt(page, '/admin');
  await page.getByLabel('Your account').click();
  await follow(page, 'My Account');
  expect(referers.join()).not.toContain(getToken(link));

  await fillIn(page, { 'First name': 'Idunn' });
  await page
    .getByLabel('Picture')
    .setInputFiles({ name: 'me.jpg', mimeType: 'image/jpeg', buffer: await realJpeg() });
  await see(page, 'Remove Picture');
  await press(page, 'Save Changes');
  await see(page, 'Account updated successfully');
  await page.locator('.avatar-menu img').waitFor();

  const password = 'a brand new password';
  await fillIn(page, { 'Current password': 'not this', 'New password': password });
  await press(page, 'Change Password');
  await see(page, 'That is not your current password');
  await expectAccessible(page);
  expect(await keptOnDevice(page)).not.toMatch(/not this|brand new/);
  await fillIn(page, { 'Current password': ida.password });
  await press(page, 'Change Password');
  await see(page, 'Password changed successfully');
  expect((await (await page.request.get(`${site.url}/api/user`)).json()).firstName).toBe('Idunn');
  expect(await canSignIn(site, { ...ida, password })).toBe(true);
});

test('a forgotten password is replaced with no JavaScript', async () => {
  const { site, mail } = await siteWithMail();
  const page = await open(site, { javaScriptEnabled: false, expected: [/status of 40[04]/] });
  await page.goto('/login');
  await follow(page, 'Forgot password?');
  await fillIn(page, { Email: nora.email });
  await press(page, 'Send Me a Link');
  await see(page, 'If that address has an account, a link is on its way to it.');

  const link = linkIn(await mail.arrivalAt(nora.email));
  await page.goto(link);
  await fillIn(page, { 'New password': 'short' });
  await press(page, 'Save and Sign In');
  await see(page, 'Password must be at least 12 characters');
  await fillIn(page, { 'New password': 'a brand new password' });
  await press(page, 'Save and Sign In');
  await arriveAt(page, '/admin');
  await page.goto(link);
  await see(page, 'This link no longer works');

  const withScript = await open(site, { viewport: PHONE });
  for (const path of ['/forgot-password', '/forgot-password/sent']) {
    await visit(withScript, path);
    await expectAccessible(withScript);
  }
});
