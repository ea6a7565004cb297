import { addAlert, updateAlert } from '@cairn/tests/alerts';
import { expectAccessible, fillIn, follow, open, PHONE, press, see, visit } from '@cairn/tests/browser';
import { hoursFromNow } from '@cairn/tests/factories';
import { allJobsDone } from '@cairn/tests/jobs';
import { siteWithMail } from '@cairn/tests/mail';
import { enlist } from '@cairn/tests/mailings';
import { ownSite } from '@cairn/tests/site';
import { expect, test } from 'vitest';

const ON_A_PHONE = { isSignedIn: true, viewport: PHONE };

test('from a phone, an alert is posted and mailed in three taps, then updated and ended', async () => {
  const { site, mail } = await siteWithMail();
  const [resident] = await enlist(site, 2);
  const page = await open(site, ON_A_PHONE);
  const banner = page.getByRole('complementary', { name: 'Alerts' });
  const dialogGone = () => page.getByRole('dialog').waitFor({ state: 'detached' });
  await visit(page, '/admin');

  await follow(page, 'Post an Alert');
  await press(page, 'Boil Water');
  await see(page, 'Email this to 2 residents');
  await press(page, 'Post Alert');
  await dialogGone();
  await see(banner, 'Boil your water');
  expect((await mail.arrivalAt(resident)).subject).toBe('Alert: Boil your water');
  await expectAccessible(page);

  await press(page, /^Add Update/);
  await fillIn(page, { 'What is new': 'Samples have gone to the lab.' });
  await press(page, 'Post Update');
  await dialogGone();
  await see(banner, 'Samples have gone to the lab.');

  await press(page, /^Give All-Clear/);
  await press(page, 'Post All-Clear');
  await dialogGone();
  await see(banner, 'All clear: Boil your water');
  await see(page, 'Recently Ended');
  expect((await mail.arrivalAt(resident, 2)).subject).toBe('All clear: Boil your water');
});

test('the second person to post the same alert is offered an update to the first', async () => {
  const site = await ownSite();
  const page = await open(site, ON_A_PHONE);
  await visit(page, '/admin/alerts');
  await see(page, 'No alert is standing');
  await addAlert(site, { title: 'Boil your water' });

  await press(page, 'Boil Water');
  await press(page, 'Add an Update to It');
  await page.getByLabel('What is new').waitFor();
});

test('when the signal loses the answer, trying again posts nothing twice', async () => {
  const site = await ownSite();
  const page = await open(site, { ...ON_A_PHONE, expected: [/ERR_FAILED/, /409/] });
  async function loseAnswer(button, path) {
    await page.route(path, (route) => route.fetch().then(() => route.abort()), { times: 1 });
    await press(page, button);
    await see(page.getByRole('dialog'), 'The site could not be reached');
  }
  async function postTwice(button, path) {
    await loseAnswer(button, path);
    await press(page, button);
    await page.getByRole('dialog').waitFor({ state: 'detached' });
  }
  await visit(page, '/admin/alerts');

  await press(page, 'Fire');
  await see(page, 'The site cannot send email yet');
  await postTwice('Post Alert', '**/api/admin/announcements');
  await press(page, /^Add Update/);
  await fillIn(page, { 'What is new': 'Crews are here.' });
  await postTwice('Post Update', '**/updates');

  await press(page, /^Add Update/);
  await fillIn(page, { 'What is new': 'The road is opn.' });
  await loseAnswer('Post Update', '**/updates');
  await fillIn(page, { 'What is new': 'The road is open.' });
  await page.getByRole('dialog').getByRole('checkbox').check();
  await press(page, 'Post Update');
  await press(page, 'Correct the Saved One');
  await page.getByRole('dialog').waitFor({ state: 'detached' });

  expect((await site.board.get('/api/admin/alerts')).body).toMatchObject([
    {
      title: 'Fire in the area',
      updates: [
        { text: 'The road is open.', notify: true },
        { text: 'Crews are here.', notify: false },
      ],
    },
  ]);
});

test('the dashboard asks about an alert left standing, which has a text, a call list and a flyer', async () => {
  const { site } = await siteWithMail();
  await site.board.put('/api/admin/settings', { neighbourhoods: ['Ridge', 'Creek'] });
  const withoutEmail = { email: null, status: 'no-email', phone: '(509) 555-0111' };
  await enlist(site, 1, { ...withoutEmail, name: 'Edna Moss', neighbourhoods: ['Ridge'] });
  await enlist(site, 1, { ...withoutEmail, name: 'Far Away', neighbourhoods: ['Creek'] });
  await enlist(site, 1, { name: 'Has Email' });
  const alert = await addAlert(site, {
    neighbourhoods: ['Ridge'],
    publishedAt: hoursFromNow(-20.5),
    notify: true,
  });
  await allJobsDone(site);
  const page = await open(site, { ...ON_A_PHONE, permissions: ['clipboard-read', 'clipboard-write'] });

  await visit(page, '/admin');
  await see(page, 'Is “Pass closed” still true? The last word on it was 20 hours ago.');
  await updateAlert(site, alert, 'One lane by noon.');
  await follow(page, 'Update or End It');

  await press(page, /^Text to Paste/);
  await press(page, 'Copy Text');
  await see(page, 'Copied');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /^Pass closed \(Ridge\)\nOne lane by noon\.\nAs of .+ Latest: http\S+\/status$/,
  );
  await press(page, 'Close');

  await visit(page, `/admin/alerts/${alert.id}/call-list`);
  await see(page, '(509) 555-0111');
  expect(await page.locator('.calls b').allTextContents()).toEqual(['Edna Moss']);
  await page.locator('summary', { hasText: 'What to say' }).click();
  expect(await page.getByRole('article').innerText()).toMatch(/One lane by noon.*A slide blocks/s);
  await page.getByLabel('Edna Moss').click();
  await see(page, 'Checked off by Nora Quill');
  await page.reload();
  expect(await page.getByLabel('Edna Moss').isChecked()).toBe(true);

  await enlist(site, 1, { prefix: 'gone', name: 'Just Refused', status: 'refused' });
  await page.locator('.arrow-link', { hasText: 'Alerts' }).click();
  await follow(page, /^Not Reached/);
  await see(page, 'Just Refused');

  await visit(page, `/admin/alerts/${alert.id}/flyer`);
  await see(page, 'Fire, police or ambulance: 911');
  await page.emulateMedia({ media: 'print' });
  expect(await page.locator('body').innerText()).toMatch(
    /^Community Association\s+Pass closed\s+For Ridge.*One lane by noon.*A slide.*emergency services\.$/s,
  );
});
