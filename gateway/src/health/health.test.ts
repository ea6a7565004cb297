import { once } from 'node:events';
import { mkdir, readdir, rm, writeFile } from 'node:fs/promises';
import { createServer, request } from 'node:http';
import { join } from 'node:path';
import { queryRedis, checkAddressFormat, WORKERS_HEARTBEAT } from '@cairn/runtime';
import { sendMessage, whenDelivery } from '@cairn/tests/board';
import { startTcpProxy } from '@cairn/tests/tcp-proxy';
import { siteWithMail } from '@cairn/tests/mail';
import { describeEachStorage, nora, ownSite } from '@cairn/tests/site';
import { expect, onTestFinished, test } from 'vitest';

async function healthOf({ board }) {
  const { findings } = (await board.get('/api/admin/health')).body;
  return Object.fromEntries(findings.map((finding) => [finding.topic, finding]));
}

async function testMailOutcome({ board }) {
  expect((await board.post('/api/admin/health/test-mail')).status).toBe(202);
  const latest = async () => (await board.get('/api/admin/health/test-mail')).body.latest;
  await expect.poll(async () => (await latest()).outcome).not.toBe('waiting');
  return latest();
}

async function keepBackup({ config }, hoursAgo) {
  const time = new Date(Date.now() - hoursAgo * 3_600_000).toISOString().slice(0, 19).replaceAll(':', '');
  await mkdir(config.backupDir, { recursive: true });
  await writeFile(join(config.backupDir, `cairn-${time}Z.tar.gz`), 'an archive');
}

describeEachStorage((site) => {
  test('storage is tried with a real file, which is not left behind', async () => {
    expect((await healthOf(site)).storage.detail).toMatch(/^Wrote, read and deleted a file in .* free\.$/);
    const left = await readdir(site.config.dataDir, { recursive: true });
    expect(left.filter((name) => name.includes('check-'))).toEqual([]);
  });
});

test('checking the mail server sends nothing, and a test email says what became of it', async () => {
  const { site, mail } = await siteWithMail();
  expect(await healthOf(site)).toMatchObject({
    database: { state: 'ok' },
    redis: { state: 'ok', detail: expect.stringContaining('noeviction') },
    services: { state: 'ok' },
    mail: { state: 'ok' },
    workers: { state: 'ok' },
  });
  expect(mail.received).toEqual([]);

  expect(await testMailOutcome(site)).toMatchObject({ outcome: 'sent', to: nora.email });
  expect((await mail.arrivalAt(nora.email)).subject).toBe('A test email from your website');

  mail.refusals[nora.email] = 550;
  expect(await testMailOutcome(site)).toMatchObject({ outcome: 'refused', reason: '550 Not here' });

  await mail.stop();
  expect((await healthOf(site)).mail).toMatchObject({
    state: 'failure',
    cure: expect.stringMatching('port'),
  });
  expect(await testMailOutcome(site)).toMatchObject({
    outcome: 'failed',
    reason: expect.stringContaining('could not be reached'),
  });
});

test('a wrong mail password is named, and is not repeated', async () => {
  const { site } = await siteWithMail({ login: 'site:hunter-two@' });
  const health = await healthOf(site);
  expect(health.mail).toMatchObject({ state: 'failure', cure: expect.stringContaining('user and password') });
  expect(JSON.stringify(health)).not.toContain('hunter-two');
});

test('a message that failed for a day is listed, and goes out when it is tried again', async () => {
  const { site, mail } = await siteWithMail();
  mail.refusals[nora.email] = 451;
  await sendMessage(site);
  await whenDelivery(site, 'retrying');
  expect((await healthOf(site)).workers.summary).toContain('has not succeeded yet');
  await site
    .database('runtime.outbox')
    .where({ type: 'message.created' })
    .update({ firstFailedAt: '2020-01-01' });
  await whenDelivery(site, 'gave-up');

  const failed = async () => (await site.board.get('/api/admin/health/failed-jobs')).body.failed;
  expect(await failed()).toMatchObject([
    { type: 'message.created', count: 1, reason: expect.stringMatching('451') },
  ]);
  expect((await healthOf(site)).workers.summary).toContain('failed for a whole day');

  mail.refusals = {};
  await site.board.post('/api/admin/health/failed-jobs/message.created/retry');
  await whenDelivery(site, 'sent');
  expect(await failed()).toEqual([]);
});

test('stopped workers, a broken disk and an old backup are each named, until they are mended', async () => {
  const site = await ownSite({ settings: { NIGHTLY_BACKUP: 'on' } });
  await site.stopWorkers();
  await queryRedis(site.config.redisUrl, (redis) => redis.del(WORKERS_HEARTBEAT.key));
  const [files, backups] = [join(site.config.dataDir, 'files'), site.config.backupDir];
  for (const folder of [files, backups]) await rm(folder, { recursive: true, force: true });
  await writeFile(files, 'in the way');
  await keepBackup(site, 73);
  expect(await healthOf(site)).toMatchObject({
    workers: { state: 'failure' },
    storage: { state: 'failure', cure: expect.stringContaining('DATA_DIR') },
    backup: { state: 'failure', summary: expect.stringContaining('3 days ago') },
  });

  await rm(files);
  await keepBackup(site, 5);
  expect(await healthOf(site)).toMatchObject({
    storage: { detail: expect.stringContaining('Wrote') },
    backup: { state: 'ok', summary: 'The last backup was made 5 hours ago.' },
  });
});

test('the public address must lead to this very site, through as many proxies as are trusted', async () => {
  let target;
  const proxy = createServer(({ url, headers }, response) => {
    if (!target) return void response.writeHead(308, { Location: '/elsewhere' }).end();
    request(target + url, { headers: { ...headers, 'x-forwarded-for': '127.0.0.1' } }, (answer) =>
      answer.pipe(response),
    ).end();
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void proxy.close());
  const site = await ownSite({ settings: { PUBLIC_URL: `http://127.0.0.1:${proxy.address().port}` } });
  const address = async () => (await healthOf(site)).address;

  expect(await address()).toMatchObject({ state: 'failure', detail: expect.stringMatching('redirects') });
  target = (await ownSite({ hasAccount: false })).url;
  expect(await address()).toMatchObject({
    state: 'failure',
    detail: expect.stringMatching('not as this site'),
  });
  target = site.url;
  expect(await address()).toMatchObject({ state: 'warning', cure: 'Set TRUST_PROXY=1.' });

  expect(checkAddressFormat('http://example.org').cure).toContain('https');
  expect(checkAddressFormat('https://example.org').state).toBe('ok');
});

test('when the page itself cannot be shown, a board member is still told what is down', async () => {
  let postgres, redis;
  const site = await ownSite({
    async settings({ DATABASE_URL, REDIS_URL }) {
      [postgres, redis] = await Promise.all([DATABASE_URL, REDIS_URL].map(startTcpProxy));
      return { DATABASE_URL: postgres.url, REDIS_URL: redis.url };
    },
  });
  const page = async (client) => (await client.get('/admin/health')).text;

  postgres.cut();
  expect(await page(site.board)).toMatch(/The database is not answering.*cairn doctor/);
  expect(await page(site.visitor)).not.toContain('database');
  postgres.restore();
  redis.cut();
  expect(await page(site.board)).toMatch(/<p class="lead">Nobody can sign in.*cairn doctor/);
  redis.restore();
});
