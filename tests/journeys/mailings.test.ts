import { expectAccessible, fillIn, open, PHONE, press, see, visit } from '@cairn/tests/browser';
import { siteWithMail } from '@cairn/tests/mail';
import { enlist, recipientsAt } from '@cairn/tests/mailings';
import { nora } from '@cairn/tests/site';
import { expect, test } from 'vitest';

test('a board member sees who will get an announcement, tries it, sends it, and sees how it went', async () => {
  const { site, mail } = await siteWithMail();
  await site.board.put('/api/admin/settings', { neighbourhoods: ['Ridge', 'Creek'] });
  const [reached, wrong] = await enlist(site, 2, { neighbourhoods: ['Ridge'] });
  await enlist(site, 1, { prefix: 'creek', neighbourhoods: ['Creek'] });
  mail.refusals[wrong] = 550;
  const page = await open(site, { isSignedIn: true, viewport: PHONE });
  await visit(page, '/admin/announcements?dialog=new');

  await page.getByLabel('Email this to residents').check();
  await see(page, '3 residents will be emailed when it goes live.');
  await page.getByLabel('Ridge').check();
  await see(page, '2 residents will be emailed when it goes live.');
  await press(page, 'Preview the Email');
  await see(page, 'Title is required');
  await fillIn(page, { Title: 'Water off', Content: 'Fill a jug.' });
  await press(page, 'Preview the Email');
  await see(page, 'Subject: Water off');
  await expectAccessible(page);
  await press(page, 'Send Me a Test');
  await see(page, `A test has been sent to ${nora.email}.`);

  await page.getByLabel('Publish now').check();
  await press(page, 'Publish and Email');
  await expect.poll(() => page.locator('.card .mailing dl').textContent()).toBe('Sent1Waiting0Refused1');
  await expectAccessible(page);
  expect(recipientsAt(mail, 'Water off')).toEqual([reached]);

  await press(page, /^Edit/);
  await see(page, 'This has already been emailed, and nobody gets it twice.');
});
