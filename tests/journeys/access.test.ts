import { signInWith } from '@cairn/tests/accounts';
import { addAlert } from '@cairn/tests/alerts';
import { arriveAt, expectAccessible, fillIn, open, PHONE, press, see, visit } from '@cairn/tests/browser';
import { addAnnouncement, addEvent } from '@cairn/tests/factories';
import { ADMIN_LISTS, goTo } from '@cairn/tests/places';
import { showCode } from '@cairn/tests/second-step';
import { nora, ownSite, useSite } from '@cairn/tests/site';
import { describe, expect, test } from 'vitest';

const REFUSAL = 'This page is not for your account';

async function signIn(page, { email, password }) {
  await visit(page, '/login');
  await fillIn(page, { Email: email, Password: password });
  await press(page, 'Sign In');
}

describe('on one site', () => {
  const site = useSite();

  // The browser reports each 403 as an error, which fails the test.
  test.each([
    ['board', /^\/admin\/(users|mail|texts|backups)\b/],
    [
      'editor',
      /^\/admin\/(?!(announcements|alerts|conditions|projects|events|pages|local-links|account|guide)\b)/,
    ],
  ])(
    '%s access is offered no page that it cannot use, and is told so at its address',
    async (access, closed) => {
      const page = await open({ ...site, board: await signInWith(site, access) }, { isSignedIn: true });
      await addAlert(site);
      const { id: announcementId } = await addAnnouncement(site, { notify: true });
      const { id } = await addEvent(site, { eventType: 'board-meeting', rsvpRequired: true });
      const forms = [
        `/admin/events?dialog=edit&id=${id}`,
        `/admin/announcements?dialog=edit&id=${announcementId}`,
      ];
      const [refused, offered] = [[], new Set()];

      await visit(page, '/admin');
      for (const place of [...ADMIN_LISTS, `/calendar/${id}`, ...forms]) {
        await goTo(page, place);
        if (await page.getByRole('heading', { name: REFUSAL }).count()) refused.push(place);
        for (const path of await page
          .locator('a[href^="/admin"]')
          .evaluateAll((links) => links.map((link) => link.pathname)))
          offered.add(path);
      }

      expect(refused).toEqual(ADMIN_LISTS.filter((place) => closed.test(place)));
      expect([...offered].filter((path) => closed.test(path))).toEqual([]);
    },
  );

  test('the plow driver signs in on a phone, lands on the alerts, and posts one', async () => {
    const page = await open(site, { viewport: PHONE });
    await signIn(page, (await signInWith(site, 'alerts')).account);
    await arriveAt(page, '/admin/alerts');
    await page.locator('.alert-templates button').first().click();
    await fillIn(page, { Headline: 'Plowing Larch Lane' });
    await press(page, 'Post Alert');
    await press(page, /^Correct.*Plowing Larch Lane/);
    await fillIn(page, { Headline: 'Plowing Pika Ridge' });
    await press(page, 'Save Correction');
    await page.getByRole('button', { name: /^Give All-Clear.*Plowing Pika Ridge/ }).waitFor();
    await expectAccessible(page);

    await goTo(page, '/admin/residents');
    await see(page, REFUSAL);
    await expectAccessible(page);
  });
});

test('an administrator signs in with a passkey and requires a second step, and an editor is led to set one up', async () => {
  const started = await ownSite({ settings: ({ PORT }) => ({ PUBLIC_URL: `http://localhost:${PORT}` }) });
  const site = { ...started, url: started.config.publicUrl };
  const { account: editor } = await signInWith(started, 'editor');
  const page = await open(site, { isSignedIn: true, expected: [/status of 401/] });
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('WebAuthn.enable');
  await devTools.send('WebAuthn.addVirtualAuthenticator', {
    options: {
      protocol: 'ctap2',
      transport: 'internal',
      hasResidentKey: true,
      hasUserVerification: true,
      isUserVerified: true,
    },
  });
  async function confirm({ password }, button) {
    await fillIn(page.getByRole('dialog'), { 'Current password': password });
    await press(page.getByRole('dialog'), button);
  }

  // Loading axe would detach the virtual authenticator, so it waits until the passkey has been used.
  await visit(page, '/admin/account/two-step');
  await press(page, 'Add a Passkey');
  await confirm(nora, 'Continue');
  await press(page, 'Make the Passkey');
  await press(page, 'I Have Saved Them');
  await see(page, '10 left.');

  await page.context().clearCookies();
  await signIn(page, nora);
  const sending = page.waitForRequest('**/api/login/second-step');
  await press(page, 'Use My Passkey');
  const { passkey } = (await sending).postDataJSON();
  await arriveAt(page, '/admin');

  // What the passkey signed is of no use for another sign-in.
  const token = (await site.visitor.post('/api/login', nora)).body.secondStepToken;
  for (const answer of [passkey, '{"id":1}', 'null'])
    expect((await site.visitor.post('/api/login/second-step', { token, passkey: answer })).status).toBe(400);

  await visit(page, '/admin/users');
  await press(page, 'Require It for Everyone');
  await confirm(nora, 'Require a Second Step');
  await see(page, 'Every account must have');

  await page.context().clearCookies();
  await signIn(page, editor);
  await arriveAt(page, '/admin/account/two-step');
  await press(page, 'Add an Authenticator App');
  await confirm(editor, 'Continue');
  const key = (await page.locator('.authenticator code').innerText()).replaceAll(' ', '');
  await expectAccessible(page);
  await fillIn(page, { 'Code that the app shows': showCode(key) });
  await press(page, 'Check the Code');
  await see(page, 'Save Your Recovery Codes');
  await expectAccessible(page);
  const asked = page.waitForEvent('dialog').then((question) => question.dismiss());
  await page.evaluate(() => location.reload());
  await asked;
  await press(page, 'I Have Saved Them');
  await see(page, '10 left.');
  await goTo(page, '/admin/announcements');
  await see(page, 'Create Announcement');
});
