import { addMember, inbox, sendMessage, whenDelivery } from '@cairn/tests/board';
import {
  expectAccessible,
  fillIn,
  follow,
  hydrated,
  open,
  PHONE,
  press,
  see,
  visit,
} from '@cairn/tests/browser';
import { siteWithMail } from '@cairn/tests/mail';
import { nora, ownSite } from '@cairn/tests/site';
import { expect, test } from 'vitest';

const TYPING = {
  'Your name': 'Tomas Brindle',
  'Your email': 'tomas@example.net',
  Subject: 'Dues',
  Message: 'May I pay in two halves?',
};
const typedMessage = (page) => page.getByLabel('Message', { exact: true }).inputValue();

test('a resident on a weak signal writes to a member from the board page, and loses nothing', async () => {
  const { site, mail } = await siteWithMail();
  const { email } = await addMember(site);
  const page = await open(site, {
    viewport: PHONE,
    expected: [/status of 400/, /ERR_INTERNET_DISCONNECTED/],
  });
  await visit(page, '/board');
  await follow(page, /^Contact.*Priya/);
  const dialog = page.getByRole('dialog', { name: 'Contact Priya Vale' });
  await see(dialog, 'everyone on the board can read it');
  await press(dialog, 'Send Message');
  await expect
    .poll(() => dialog.locator('.field-error').allInnerTexts())
    .toEqual([
      'Name is required',
      'Valid email is required',
      'Subject is required',
      'Message must be at least 10 characters',
    ]);
  await expectAccessible(page);

  await fillIn(dialog, TYPING);
  await page.goBack();
  await dialog.waitFor({ state: 'detached' });
  await follow(page, /^Contact.*Priya/);
  await see(dialog, 'What you typed earlier is back');

  await page.context().setOffline(true);
  await press(dialog, 'Send Message');
  await see(page, 'Failed to send message');
  expect(await typedMessage(page)).toBe(TYPING.Message);

  await page.context().setOffline(false);
  await press(dialog, 'Send Message');
  await see(page, 'Your message has been sent to Priya Vale');
  await dialog.waitFor({ state: 'detached' });
  expect((await mail.arrivalAt(email)).text).toContain(TYPING.Message);

  await follow(page, /^Contact.*Priya/);
  expect(await typedMessage(page)).toBe('');
});

test('with no JavaScript the same link leads to a page, where a slip keeps the typing and a reload sends nothing', async () => {
  const site = await ownSite();
  await addMember(site);
  const page = await open(site, { javaScriptEnabled: false, expected: [/status of 400/] });
  await page.goto('/board');
  await follow(page, /^Contact.*Priya/);
  await fillIn(page, { ...TYPING, 'Your email': 'tomas' });
  await press(page, 'Send Message');
  await see(page, 'Valid email is required');
  expect(await typedMessage(page)).toBe(TYPING.Message);

  await fillIn(page, { 'Your email': TYPING['Your email'] });
  await press(page, 'Send Message');
  await see(page, 'Your message has been sent to Priya Vale');
  await page.reload();
  await see(page, 'Message sent successfully');
  expect(await inbox(site)).toMatchObject([{ memberName: 'Priya Vale', message: TYPING.Message }]);
});

test('whoever writes to a member who has no email is told that it went to the board', async () => {
  const site = await ownSite();
  await addMember(site, { email: null, phone: '555-0199' });
  const page = await open(site);
  await visit(page, '/board');
  await follow(page, /^Contact.*Priya/);
  await fillIn(page, TYPING);
  await press(page, 'Send Message');
  await see(page, 'Your message has been sent to the board');
});

test('a message from the contact page outlives a reload, and waits in the inbox of a site with no mail server', async () => {
  const site = await ownSite();
  await addMember(site);
  const page = await open(site, { isSignedIn: true });
  await visit(page, '/contact');
  await page.getByLabel('To', { exact: true }).selectOption('Priya Vale, Treasurer');
  await fillIn(page, TYPING);
  await page.reload();
  await hydrated(page);
  await see(page, 'What you typed earlier is back');
  await expectAccessible(page);
  await press(page, 'Send Message');
  await see(page, 'Your message has been sent to Priya Vale');
  await expectAccessible(page);

  await visit(page, '/admin/messages');
  await see(page, 'Mail is not being delivered');
  await follow(page, /· Dues$/);
  await see(page, 'Tomas Brindle, to Priya Vale');
  expect(await page.getByRole('button', { name: /^Retry/ }).count()).toBe(0);
});

test('a board member sees why a mail was refused, sends it again, and deletes it', async () => {
  const { site, mail } = await siteWithMail();
  mail.refusals[nora.email] = 550;
  await sendMessage(site, { senderEmail: 'tomas%0abcc=x@example.net' });
  await whenDelivery(site, 'refused');
  // The page may read the request once more as it is being deleted.
  const page = await open(site, { isSignedIn: true, viewport: PHONE, expected: [/status of 404/] });
  await visit(page, '/admin');
  await follow(page, 'See Why');
  await follow(page, /Culvert on Larch Lane/);
  await see(page, 'Reason: 550 Not here');
  expect(await page.getByRole('link', { name: /^tomas/ }).getAttribute('href')).toBe(
    'mailto:tomas%250abcc%3Dx@example.net',
  );
  await expectAccessible(page);

  mail.refusals = {};
  await press(page, /^Retry/);
  await see(page, `Mailed to ${nora.email}`);
  await press(page, /^Delete/);
  await expectAccessible(page);
  await press(page, 'Delete Request');
  await see(page, 'No open requests');
});
