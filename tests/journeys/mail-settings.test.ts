import { expectAccessible, follow, open, PHONE, press, see, visit } from '@cairn/tests/browser';
import { startResolver } from '@cairn/tests/dns';
import { startMailServer } from '@cairn/tests/mail';
import { nora, ownSite } from '@cairn/tests/site';
import { expect, test } from 'vitest';

test('a volunteer sets up email, gets the password wrong first, and is told which record to add', async () => {
  const mail = Object.assign(await startMailServer(), { password: 'tamarack' });
  const resolver = await startResolver({ 'example.org': ['v=spf1 mx ~all'] });
  const site = await ownSite({ settings: { DNS_SERVER: resolver.address } });
  const page = await open(site, { isSignedIn: true, viewport: PHONE });
  const field = (label) => page.getByLabel(label, { exact: true });
  await visit(page, '/admin/requests');
  await follow(page, 'Set up email.');

  await field('Email provider').selectOption('google');
  await field('Send from').fill('board@example.org');
  expect([await field('Server').inputValue(), await field('User name').inputValue()]).toEqual([
    'smtp.gmail.com',
    'board@example.org',
  ]);
  await field('Email provider').selectOption('other');
  await field('Server').fill('127.0.0.1');
  await field('Port').fill(String(mail.port));
  await field('Security').selectOption('none');
  await field('Password').fill('tamarisk');
  await press(page, 'Send a Test and Save');
  await see(page, 'The user name or the password is wrong');
  expect(await page.evaluate(() => JSON.stringify({ ...localStorage }))).not.toContain('tamarisk');
  await expectAccessible(page);

  await field('Password').fill('tamarack');
  await press(page, 'Send a Test and Save');
  await see(page, 'Email is on');
  await mail.arrivalAt(nora.email);
  await expect.poll(() => field('Password').inputValue()).toBe('');

  // The mailbox needs no password. This port is the sending server's, so its check fails.
  await press(page, 'Read Returned Email');
  const dialog = page.getByRole('dialog');
  expect(await dialog.getByLabel('Mailbox user name').inputValue()).toBe('board@example.org');
  await dialog.getByLabel('Port', { exact: true }).fill(String(mail.port));
  await press(dialog, 'Save and Check');
  await see(page, 'Returned email is not being read');
  await visit(page, '/admin');
  await follow(page, /^Check the Mailbox/);
  await see(page, 'Returned email is not being read');

  await follow(page, 'See Site Health');
  await see(page, 'dead addresses go unnoticed');
  await see(page, 'v=DMARC1; p=none');
  await expectAccessible(page);
});
