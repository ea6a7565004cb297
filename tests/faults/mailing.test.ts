import { Redis } from 'ioredis';
import { expect, test } from 'vitest';
import { addAnnouncement } from '../harness/factories';
import { progressOf } from '../harness/mailings';
import { nora } from '../harness/site';
import { midSend, onDatabase } from './moments';
import { startApart, useSite } from './sites';

const RESIDENTS = 150;
const SENT_SIDE_BY_SIDE = 6;

const site = useSite(startApart, {});

test('a worker killed halfway through an alert, and a wiped Redis, leave nobody out', async () => {
  const { mail, workers } = site;
  await onDatabase(
    site,
    `insert into content.subscribers (email, status)
      select 'resident' || n || '@example.org', 'subscribed' from generate_series(1, ${RESIDENTS}) n`,
  );
  const alert = await addAnnouncement(site, { category: 'emergency', notify: true });
  await expect.poll(() => mail.received.length).toBeGreaterThan(RESIDENTS / 2);
  const answer = await midSend({ site }, 'mail');

  await workers[0].kill();
  expect(mail.received.length).toBeLessThan(RESIDENTS);
  const redis = new Redis(site.redis.url);
  await redis.flushall().finally(() => redis.disconnect());
  answer();
  await workers[0].start();

  await site.board.post('/api/login', nora);
  await expect
    .poll(async () => (await progressOf(site, alert)).counts, { timeout: 40_000 })
    .toMatchObject({ sent: RESIDENTS, waiting: 0 });
  expect(new Set(mail.received.flatMap(({ envelope }) => envelope.to)).size).toBe(RESIDENTS);
  expect(new Set(mail.received.map(({ messageId }) => messageId)).size).toBe(RESIDENTS);
  expect(mail.received.length).toBeLessThanOrEqual(RESIDENTS + SENT_SIDE_BY_SIDE);
});
