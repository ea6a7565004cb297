import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { openPushService } from '../harness/push-service.js';
import { openTwilio } from '../harness/twilio.js';
import { openMailbox } from './mailbox.js';
import { newSite } from './running-site.js';
import { measureSpread, measureTime } from './timing.js';

const RESIDENTS = 2000;
const alert = {
  title: 'The pass is closed',
  content: 'Stay home.',
  category: 'emergency',
  isPublished: true,
  notify: true,
};

export async function* channelsFigures() {
  const [mailbox, push, twilio] = [await openMailbox(), await openPushService(), await openTwilio()];
  const urls = { SMTP_URL: mailbox.url, PUSH_SERVICE_URL: push.url };
  const site = await newSite({ ...urls, ...twilio.settings, MAIL_RATE: '0', TRUST_PROXY: '1' });
  const mails = [];
  mailbox.on('mail', (address) => mails.push(address));
  await site.start();
  try {
    const cookie = await site.signIn();
    const { pushKey } = JSON.parse((await site.send('/api/phone-alerts')).text);
    for (let index = 0; index < RESIDENTS; index += 1) {
      const resident = {
        email: `resident${index}@example.org`,
        phone: `+1509555${1000 + index}`,
        textAlerts: true,
      };
      const headers = { 'X-Forwarded-For': `10.0.${index >> 8}.${index & 255}` };
      await Promise.all([
        site.send('/api/admin/subscribers', { cookie, json: resident, status: 201 }),
        site.send('/api/push-subscriptions', {
          headers,
          json: push.addPhone(pushKey).subscription,
          status: 204,
        }),
      ]);
    }
    await site.untilJobsEnd();

    async function reachEveryone() {
      await site.send('/api/admin/announcements', { cookie, json: alert, status: 201 });
      const lists = [mails, push.received, twilio.texts];
      while (lists.some(({ length }) => length < RESIDENTS)) {
        assert.deepEqual([...push.violations, ...twilio.violations], []);
        await sleep(50);
      }
      for (const list of lists)
        assert.equal(new Set(list.splice(0).map((one) => one.To ?? one.url ?? one)).size, RESIDENTS);
    }
    yield [
      'An alert to 2,000 residents by mail, push and text, with `MAIL_RATE=0`',
      await measureSpread(3, () => measureTime(reachEveryone)),
    ];
  } finally {
    await site.remove();
    await Promise.all([mailbox.close(), push.stop(), twilio.stop()]);
  }
}
