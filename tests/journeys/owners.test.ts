import { arriveAt, fillIn, follow, open, PHONE, press, see, visit } from '@cairn/tests/browser';
import { addAnnouncement } from '@cairn/tests/factories';
import { addLot } from '@cairn/tests/lots';
import { useSiteWithMail } from '@cairn/tests/mail';
import { newEmail, ownerLinkIn } from '@cairn/tests/owners';
import { ownSite } from '@cairn/tests/site';
import { consentPath } from '@cairn/tests/subscribers';
import { expect, test } from 'vitest';

const site = useSiteWithMail();

test.each([
  ['with no JavaScript', false],
  ['with JavaScript', true],
])(
  'an owner follows a link to the budget, signs in, and keeps their details, %s',
  async (_, javaScriptEnabled) => {
    const [email, name] = [newEmail(), `Ada ${javaScriptEnabled}`];
    const { people } = await addLot(site, { people: [{ name, email }] });
    const { id } = await addAnnouncement(site, { title: 'The budget', visibility: 'owners' });
    const page = await open(site, { javaScriptEnabled, viewport: PHONE, expected: [/status of 40[04]/] });
    const go = (path) => (javaScriptEnabled ? visit(page, path) : page.goto(path));

    await go(`/announcements/${id}`);
    await follow(page, 'Sign in as an owner');
    await fillIn(page, { 'Your email': email });
    await press(page, 'Email Me a Link');
    await see(page, 'Check your email');
    await go(ownerLinkIn(await site.mail.arrivalAt(email)));
    await press(page, 'Sign In');
    await arriveAt(page, `/announcements/${id}`);
    await see(page, 'Owners only');

    await follow(page, 'My Lot');
    await follow(page, /^Change Details/);
    await fillIn(page, { 'Mailing address': 'PO Box 4', Phone: '(509) 555-0142' });
    await page.getByLabel('I agree to get notice by email').check();
    await page.getByLabel('List my phone too').check();
    await press(page, 'Save Details');
    await see(page, 'To list your phone or email, list your name too');
    await page.getByLabel('List my name and lot').check();
    await press(page, 'Save Details');
    await see(page, 'Your details are saved');
    await see(page, 'PO Box 4');
    expect((await site.board.get(consentPath(people[0]))).body.way).toBe('email');

    await follow(page, 'Owners’ Directory');
    await see(page.getByRole('listitem').filter({ hasText: name }), '(509) 555-0142');
    await follow(page, 'My Lot');
    await follow(page, /^Change Details/);
    await page.getByLabel('List my name and lot').uncheck();
    await press(page, 'Save Details');
    await see(page, 'Your details are saved');
    expect(await site.database('content.directory_entries').where({ subscriberId: people[0].id })).toEqual(
      [],
    );
    await press(page, 'Sign Out');
    await arriveAt(page, '/');
    expect((await page.goto(`/announcements/${id}`)).status()).toBe(404);
  },
);

test('an association with no lots shows nothing of owners, to visitors or in its forms', async () => {
  const plain = await ownSite();
  for (const path of ['/', '/announcements/gone', '/nowhere', '/documents/gone'])
    expect((await plain.visitor.get(path, { Accept: 'text/html' })).text).not.toMatch(/\/owners\/|\/my-lot/);
  expect((await plain.visitor.get('/owners/sign-in')).status).toBe(404);

  const page = await open(plain, { isSignedIn: true });
  for (const list of ['announcements', 'events', 'projects', 'pages', 'meeting-notes', 'documents']) {
    await visit(page, `/admin/${list}?dialog=new`);
    await page
      .getByRole('dialog')
      .getByLabel(/^Title/)
      .waitFor();
    expect(await page.locator('body').innerText()).not.toMatch(/\b(owners?|lots?)\b/i);
  }
});
