import { addUser } from '@cairn/tests/accounts';
import { addAlert } from '@cairn/tests/alerts';
import { addMember, sendMessage, whenDelivery } from '@cairn/tests/board';
import { expectAccessible, follow, open, PHONE, press, see, visit } from '@cairn/tests/browser';
import { onPacificClock } from '@cairn/tests/calendar';
import { addAnnouncement, addEvent, addProject, hoursFromNow } from '@cairn/tests/factories';
import { siteWithMail } from '@cairn/tests/mail';
import { enlist } from '@cairn/tests/mailings';
import { addMeeting } from '@cairn/tests/meetings';
import { ownSite } from '@cairn/tests/site';
import { expect, test } from 'vitest';

const day = (days) => onPacificClock(hoursFromNow(days * 24)).slice(0, 10);

async function textsOf(page, selector) {
  await page.locator(selector).first().waitFor();
  return page.locator(selector).allTextContents();
}

test('a new site leads with a checklist that checks itself off, and can be put away', async () => {
  const site = await ownSite();
  const page = await open(site, { isSignedIn: true, viewport: PHONE });
  await visit(page, '/admin');
  await see(page, '0 of 7 done');
  expect((await textsOf(page, 'main h2'))[0]).toBe('Getting Started');

  await follow(page, /^Add the board members/);
  await see(page, 'Add New Board Member');
  await press(page.getByRole('dialog'), 'Cancel');
  await addMember(site);
  await visit(page, '/admin');
  expect(await textsOf(page, '.checked b')).toEqual(['Add the board members']);

  await press(page, 'Put the Checklist Away');
  expect(await textsOf(page, '.reminders p')).toEqual(
    ['cannot send email', 'name yet', 'no email address', 'only administrator'].map((words) =>
      expect.stringContaining(words),
    ),
  );
  await press(page, 'Show the Checklist');
  await see(page, '1 of 7 done');

  // A phone folds the menu.
  const menu = page.getByRole('navigation', { name: 'Admin' });
  expect(await menu.getByRole('link').count()).toBe(0);
  await press(menu, 'Admin Menu');
  expect(await menu.getByRole('listitem').count()).toBe(7);
  await press(menu, 'People & Inbox');
  await follow(menu, 'Inbox');
  await see(page, 'No open requests');
  expect(await menu.getByRole('link').count()).toBe(0);
});

test('a running site is counted, and names the mail, notes and terms that need seeing to', async () => {
  const site = await ownSite();
  await site.board.put('/api/admin/settings', {
    name: 'Larch Pass',
    email: 'hello@example.org',
    hidesChecklist: true,
  });
  await addUser(site);
  for (const status of ['planning', 'in-progress', 'on-hold', 'completed'])
    await addProject(site, { status });
  for (const isPublished of [true, false]) await addAnnouncement(site, { isPublished });
  await addMember(site, { name: 'Ends Soon', termEnd: day(50) });
  await addMember(site, { name: 'Overdue', termEnd: day(-5) });
  await addMember(site, { name: 'Staying', termEnd: day(70) });
  await addMember(site, { name: 'Gone', termEnd: day(-5), isActive: false });

  const meet = (title, days, fields) =>
    addEvent(site, { title, eventDate: `${day(days)}T19:00`, eventType: 'board-meeting', ...fields });
  await meet('Written up', -40);
  await addMeeting(site, { meetingDate: day(-40), visibility: 'board', state: 'draft' });
  await meet('Forgotten', -10);
  await meet('Called off', -20, { status: 'cancelled' });
  await meet('Picnic', -15, { eventType: 'community-event' });
  await meet('To come', 20);
  await sendMessage(site);
  await whenDelivery(site, 'no-mail-server');

  const page = await open(site, { isSignedIn: true });
  await visit(page, '/admin');
  expect(await textsOf(page, '.count')).toEqual([
    '2 Active Projects',
    '1 Upcoming Events',
    '1 Meeting Notes',
    '3 Active Board Members',
    '1 Published Announcements',
  ]);
  expect(await textsOf(page, '.reminders p')).toEqual(
    [
      /^A resident is waiting for an answer/,
      /^“Forgotten” of/,
      /the minutes are waiting for approval/,
      /^The site cannot send email/,
      /^Ends Soon’s term ends/,
      /^Overdue’s term ended/,
    ].map((words) => expect.stringMatching(words)),
  );
  await follow(page, 'Open the Inbox');
  await see(page, 'Culvert on Larch Lane');
  await page.goBack();
  await follow(page, 'Write the Minutes');
  await expect.poll(() => page.getByLabel('Meeting date').inputValue()).toBe(day(-10));
});

test('when the mail account is at its limit, the dashboard says so on top, and the held alert comes first', async () => {
  const { site, mail } = await siteWithMail();
  await enlist(site, 12);
  mail.replies.mail = '550 5.4.5 Daily user sending limit exceeded';
  await addAlert(site, { notify: true });
  await expect.poll(async () => (await site.board.get('/api/admin/mail')).body.pause).toBeTruthy();
  const page = await open(site, { isSignedIn: true, viewport: PHONE });
  await visit(page, '/admin');

  await see(page, '12 emails are waiting (12 urgent). The mail account has reached its sending limit');
  expect((await textsOf(page, '.reminders p'))[0]).toContain('“Pass closed” has not reached 12 residents');
  await expectAccessible(page);
  await follow(page, 'See How to Fix It');
  await see(page.locator('.findings li').first(), 'Daily user sending limit exceeded');
});
