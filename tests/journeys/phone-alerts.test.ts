import { addAlert, clearAlert } from '@cairn/tests/alerts';
import { expectAccessible, fillIn, follow, open, PHONE, press, see, visit } from '@cairn/tests/browser';
import { addTexter, codeIn, useSiteWithPhones } from '@cairn/tests/phones';
import { beforeAll, expect, test } from 'vitest';

const site = useSiteWithPhones();
beforeAll(() => site.board.put('/api/admin/settings', { neighbourhoods: ['Ridge', 'Creek'] }));

/** Runs in the page. Chromium without a window has no push service, and shows no notification. */
function fakeSubscribing(subscription) {
  Object.defineProperty(Notification, 'permission', { value: 'default' });
  Notification.requestPermission = async () => 'granted';
  PushManager.prototype.subscribe = async () => ({ toJSON: () => subscription });
}

/** Runs in the service worker. */
function fakeNotifications() {
  const shown = (self.shown = new Set());
  self.registration.getNotifications = async ({ tag }) => [...shown].filter((one) => one.tag === tag);
  self.registration.showNotification = async (title, options) => {
    const notification = { title, ...options, close: () => shown.delete(notification) };
    shown.add(notification);
  };
}

test('a resident turns alerts on, a push saves the status page, and the all-clear takes its place', async () => {
  const phone = site.push.addPhone((await site.visitor.get('/api/phone-alerts')).body.pushKey);
  const page = await open(site, { isNewDevice: true, viewport: PHONE });
  await page.addInitScript(fakeSubscribing, phone.subscription);
  await visit(page, '/subscribe');
  await follow(page, 'Alert This Phone');
  await page.locator('form', { hasText: 'Alerts are off on this phone.' }).getByLabel('Ridge').check();
  await press(page, 'Alert This Phone');
  await see(page, 'This phone gets alerts for Ridge.');
  await expectAccessible(page);

  // With the site closed, only the push can refresh the copy.
  await expect.poll(() => page.context().serviceWorkers()).toHaveLength(1);
  const [worker] = page.context().serviceWorkers();
  await worker.evaluate(fakeNotifications);
  const session = await page.context().newCDPSession(page);
  const registered = new Promise((resolve) =>
    session.on('ServiceWorker.workerRegistrationUpdated', ({ registrations: [one] }) => one && resolve(one)),
  );
  await session.send('ServiceWorker.enable');
  const { registrationId } = await registered;
  await page.goto('/robots.txt');
  async function deliver(index, title) {
    await expect.poll(() => phone.received[index]).toBeDefined();
    const data = JSON.stringify(phone.received[index]);
    await session.send('ServiceWorker.deliverPushMessage', { origin: site.url, registrationId, data });
    await expect.poll(() => worker.evaluate(() => [...self.shown].map((one) => one.title))).toEqual([title]);
    await expect
      .poll(() => worker.evaluate(async () => (await caches.match('/status')).text()))
      .toContain(title);
  }

  const alert = await addAlert(site, { notify: true, neighbourhoods: ['Ridge'] });
  await deliver(0, 'Pass closed');
  await clearAlert(site, alert, { notify: true });
  await deliver(1, 'All clear: Pass closed');
});

test('an iPhone is shown the Home Screen step', async () => {
  const page = await open(site);
  await page.addInitScript(() => {
    delete window.PushManager;
    Object.defineProperties(navigator, { userAgent: { value: 'iPhone' }, maxTouchPoints: { value: 5 } });
  });
  await visit(page, '/phone-alerts');
  await see(page, 'first add this site to your Home Screen');
});

test('with no script, a resident signs up for texts by a code', async () => {
  const page = await open(site, { isNewDevice: true, javaScriptEnabled: false, expected: [/status of 400/] });
  await page.goto('/phone-alerts');
  await fillIn(page, { 'Your phone number': '509 555 0142' });
  await press(page, 'Send Me a Code');
  await fillIn(page, { 'The 6-digit code': '12' });
  await press(page, 'Turn Alerts On');
  await see(page, 'That code is wrong');
  await expect.poll(() => site.twilio.texts).toHaveLength(1);
  await fillIn(page, { 'The 6-digit code': codeIn(site.twilio.texts[0]) });
  await press(page, 'Turn Alerts On');
  await see(page, 'They come from (509) 555-0100');
});

test('the board sees a drill’s text and its cost, runs it, and splits those whom it missed', async () => {
  for (const last of [1, 2]) await addTexter(site, last, { address: `${last} Alder Way` });
  const page = await open(site, { isSignedIn: true, viewport: PHONE });
  await visit(page, '/admin/alerts');
  await press(page, 'Run a Drill');
  await see(page, 'It goes by text to 2 numbers.');
  await see(page, 'Each text is 2 segments. Twilio bills 4 segments in all.');
  const words = await page.locator('.mail-preview').textContent();
  await press(page, 'Start Drill');
  await see(page, /^Texted on/);
  await expect.poll(() => site.twilio.texts).toMatchObject([{ Body: words }, { Body: words }]);

  await follow(page, /^Not Reached.*TEST/);
  await press(page, 'Split Among Teams');
  await press(page, 'Split the List');
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  await page.getByLabel('Show').selectOption('Team 2');
  await expect.poll(() => page.locator('.calls b').allTextContents()).toEqual(['2 Alder Way']);
  await expectAccessible(page);
});
