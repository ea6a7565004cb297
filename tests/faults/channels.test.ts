import { Redis } from 'ioredis';
import { beforeEach, expect, onTestFinished, test } from 'vitest';
import { addAlert } from '../harness/alerts';
import { createClient } from '../harness/client';
import { addPushPhone, addTexter, getReport } from '../harness/phones';
import { openPushService } from '../harness/push-service';
import { nora } from '../harness/site';
import { openTwilio } from '../harness/twilio';
import { startApart, useSite } from './sites';

/** On each channel: more than its queue sends side by side. */
const EACH = 15;
const AT_ONCE = { timeout: 4000 };

const site = useSite(async (teardown) => {
  const [push, twilio] = [await openPushService(), await openTwilio()];
  teardown.add(() => Promise.all([push.stop(), twilio.stop()]));
  const settings = { ...twilio.settings, PUSH_SERVICE_URL: push.url, MAIL_RATE: '0' };
  const parts = await startApart(teardown, { settings });
  const started = { ...parts, push, twilio, visitor: createClient(parts.gateway[0].url) };
  for (let last = 1; last <= EACH; last += 1) {
    await addTexter(started, last, { email: `resident${last}@example.org` });
    await addTexter(started, last + EACH, { isLandline: true });
    await addPushPhone(started);
  }
  return started;
});

const lists = () => ({
  mail: site.mail.received,
  push: site.push.received,
  text: site.twilio.texts,
  call: site.twilio.calls,
});
const counts = () => Object.fromEntries(Object.entries(lists()).map(([name, { length }]) => [name, length]));
const everyone = (channels) => Object.fromEntries(channels.map((name) => [name, EACH]));
const ALL = ['mail', 'push', 'text', 'call'];
beforeEach(() => Object.values(lists()).forEach((list) => list.splice(0)));

async function finish(alert) {
  const waiting = async () => Object.values(await getReport(site, alert)).map(({ counts }) => counts.waiting);
  await expect.poll(waiting).toEqual([0, 0, 0, 0]);
  return getReport(site, alert);
}

const faults = {
  hangs: (server) => server.holdAnswers(),
  'is down': (server) => server.stop().then(() => server.start),
};
const SERVERS = { mail: ['mail'], push: ['push'], twilio: ['text', 'call'] };

test.each(Object.keys(SERVERS).flatMap((name) => Object.keys(faults).map((fault) => [name, fault])))(
  'while the %s server %s the other channels finish, and then it does',
  async (name, fault) => {
    const mend = await faults[fault](site[name]);
    const alert = await addAlert(site, { notify: true });
    await expect
      .poll(counts, AT_ONCE)
      .toMatchObject(everyone(ALL.filter((one) => !SERVERS[name].includes(one))));
    for (const channel of SERVERS[name]) expect(counts()[channel]).toBeLessThan(EACH);

    await mend();
    await finish(alert);
    expect(counts()).toEqual(everyone(ALL));
  },
);

test('a worker killed in mid-send, and a wiped Redis, leave no phone out, and text or call none twice', async () => {
  const releases = [site.push.holdAnswers(), site.twilio.holdAnswers()];
  const release = () => releases.forEach((each) => each());
  onTestFinished(release);
  const alert = await addAlert(site, { notify: true });
  await expect.poll(counts).toMatchObject({ push: 10, text: 10, call: 10 });

  await site.workers[0].kill();
  const redis = new Redis(site.redis.url);
  await redis.flushall().finally(() => redis.disconnect());
  release();
  await site.workers[0].start();
  await site.board.post('/api/login', nora);

  const report = await finish(alert);
  expect(new Set(site.push.received.map(({ url }) => url)).size).toBe(EACH);
  for (const channel of ['text', 'call']) {
    expect(report[channel].counts).toMatchObject({ unknown: 10, sent: EACH - 10 });
    expect([new Set(lists()[channel].map(({ To }) => To)).size, counts()[channel]]).toEqual([EACH, EACH]);
  }
  expect([...site.push.violations, ...site.twilio.violations]).toEqual([]);
});
