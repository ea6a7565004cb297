import { Redis } from 'ioredis';
import { expect, test } from 'vitest';
import { addAnnouncement } from '../harness/factories';
import { getProgress, recipientsAt } from '../harness/mailings';
import { addAnnualMeeting, giveNotice } from '../harness/meeting-notices';
import { answer } from '../harness/rsvps';
import { nora } from '../harness/site';
import { midSend, onDatabase } from './moments';
import { startApart, useSite } from './sites';

const RESIDENTS = 150;
const EACH_KIND = 40;
const SENT_SIDE_BY_SIDE = 6;

const site = useSite(startApart, {});

/** Kills the worker in mid-send once half of this much mail has come, wipes Redis, and starts it again. */
async function crashHalfway(count) {
  const { mail, workers } = site;
  await expect.poll(() => mail.received.length, { interval: 10 }).toBeGreaterThan(count / 2);
  const release = await midSend({ site }, 'mail');

  await workers[0].kill();
  expect(mail.received.length).toBeLessThan(count);
  const redis = new Redis(site.redis.url);
  await redis.flushall().finally(() => redis.disconnect());
  release();
  await workers[0].start();
  await site.board.post('/api/login', nora);
}

async function allMailHasGone() {
  const waiting = () => onDatabase(site, `select from content.deliveries where state = 'waiting'`);
  await expect.poll(waiting, { timeout: 40_000 }).toEqual([]);
}

/** Only what was on its way at the kill may come twice, and then with the same Message-ID. */
function expectEachMailedOnce(count) {
  const { received } = site.mail;
  expect(new Set(recipientsAt(site.mail)).size).toBe(count);
  expect(new Set(received.map(({ messageId }) => messageId)).size).toBe(count);
  expect(received.length).toBeLessThanOrEqual(count + SENT_SIDE_BY_SIDE);
}

async function enlistOnly(count) {
  await onDatabase(
    site,
    `delete from content.subscribers;
      insert into content.subscribers (email, status)
      select 'resident' || n || '@example.org', 'subscribed' from generate_series(1, ${count}) n`,
  );
}

test('a worker killed halfway through an alert, and a wiped Redis, leave nobody out', async () => {
  await enlistOnly(RESIDENTS);
  const alert = await addAnnouncement(site, { category: 'emergency', notify: true });
  await crashHalfway(RESIDENTS);

  await allMailHasGone();
  expect((await getProgress(site, alert)).counts).toMatchObject({ sent: RESIDENTS, waiting: 0 });
  expectEachMailedOnce(RESIDENTS);
});

test('the same faults lose neither the notice of a meeting nor the news that it has moved', async () => {
  await enlistOnly(EACH_KIND);
  const meeting = await addAnnualMeeting(site, { rsvpRequired: true });
  for (let n = 0; n < EACH_KIND; n += 1) await answer(site, meeting, { email: `guest${n}@example.net` });
  await allMailHasGone();
  site.mail.received.length = 0;

  // So that both kinds of mail are in line before any has gone.
  const release = site.mail.holdAnswers('recipient');
  await site.board.put(`/api/admin/events/${meeting.id}`, { location: 'Fire hall' });
  const notice = await giveNotice(site, meeting);
  release();
  await crashHalfway(EACH_KIND);

  await allMailHasGone();
  expectEachMailedOnce(2 * EACH_KIND);
  expect(site.mail.received.filter(({ text }) => !text.includes('Fire hall'))).toEqual([]);
  const record = await site.board.get(`/api/admin/meeting-notices/${notice.id}`);
  expect(record.body.outcomes).toEqual({ sent: EACH_KIND });
});
