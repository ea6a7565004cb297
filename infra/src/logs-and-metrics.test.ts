import { linkIn, getToken, useLink } from '@cairn/tests/accounts';
import { letter, sendMessage, whenDelivery } from '@cairn/tests/board';
import { createClient } from '@cairn/tests/client';
import { newMachine } from '@cairn/tests/command';
import { reservePort } from '@cairn/tests/ports';
import { addProject, realPdf } from '@cairn/tests/factories';
import { startMailServer } from '@cairn/tests/mail';
import { nora } from '@cairn/tests/site';
import { leaseStores } from '@cairn/tests/stores';
import { expect, onTestFinished, test } from 'vitest';

async function startSite(settings = {}) {
  const { release, ...stores } = await leaseStores();
  onTestFinished(release);
  const [mail, { url, cairn }, metricsPort] = await Promise.all([
    startMailServer(),
    newMachine(),
    reservePort(),
  ]);
  const env = {
    ...stores,
    SECRET: crypto.randomUUID(),
    ADMIN_EMAIL: nora.email,
    ADMIN_PASSWORD: nora.password,
    SMTP_URL: `smtp://127.0.0.1:${mail.port}`,
    METRICS_PORT: String(metricsPort),
    ...settings,
  };
  const run = cairn('start', env);
  await run.ready();
  const board = createClient(url);
  await board.post('/api/login', nora);
  return {
    env,
    mail,
    board,
    visitor: createClient(url),
    scrape: async () => (await createClient(`http://127.0.0.1:${metricsPort}`).get('/metrics')).text,
    lines: () => (run.output().match(/^\{.*\}$/gm) ?? []).map((line) => JSON.parse(line)),
  };
}

test('a message is followed from the gateway to the worker, and reading the site only shows in the metrics', async () => {
  const site = await startSite();
  const { visitor } = site;
  // The jobs of a first start make the cache stale for a moment. Only an answer that was made afresh has an id.
  await expect.poll(async () => (await visitor.get('/projects')).headers.has('X-Request-Id')).toBe(false);
  for (const path of ['/projects/7', '/wp-login.php', '/api/projects/7']) await visitor.get(path);
  const requestId = (await sendMessage(site)).headers.get('X-Request-Id');
  const story = () => site.lines().filter((line) => line.requestId === requestId);

  await expect
    .poll(() =>
      story()
        .map(({ part }) => part)
        .sort(),
    )
    .toEqual(['content', 'gateway', 'workers']);
  expect(story()).toContainEqual(expect.objectContaining({ type: 'message.created', msg: 'A job is done' }));
  expect(site.lines().filter(({ method }) => method === 'GET')).toEqual([]);

  const metrics = await site.scrape();
  for (const line of [
    'cairn_request_duration_seconds_count{part="gateway",route="POST /api/contact-board-member",status="201"} 1',
    'cairn_request_duration_seconds_count{part="gateway",route="GET /api/projects/:id",status="404"} 1',
    'cairn_request_duration_seconds_count{part="gateway",route="GET /projects/*",status="404"} 1',
    'cairn_request_duration_seconds_count{part="gateway",route="other",status="404"} 1',
    'cairn_job_runs_total{type="message.created",outcome="done"} 1',
    'cairn_mails_total{outcome="sent"} 1',
    'cairn_jobs_failing 0',
  ])
    expect(metrics.split('\n')).toContain(line);
  for (const name of ['cairn_cache_hits_total', 'process_resident_memory_bytes'])
    expect(metrics).toMatch(new RegExp(`^${name} [1-9]`, 'm'));
  expect(metrics).toMatch(/^cairn_oldest_waiting_job_seconds \d/m);
  expect((await visitor.get('/metrics')).status).toBe(404);
});

test('at its most talkative the log holds no secret, and nothing that a resident wrote', async () => {
  const site = await startSite({ LOG_LEVEL: 'debug' });
  const { board, visitor, mail, env } = site;
  const cookie = board.cookie.split('=')[1];

  const { id } = await addProject(site);
  const { uploadURL } = (await board.post(`/api/projects/${id}/documents/upload-url`, { fileName: 'a.pdf' }))
    .body;
  expect((await visitor.send('PUT', uploadURL, { body: await realPdf() })).status).toBe(200);
  await visitor.get('/meeting-notes?search=my+neighbor');
  await visitor.get('/tomas@example.net');
  await visitor.post('/api/login', { email: nora.email, password: 'a mistyped password' });
  await visitor.send('POST', '/contact', { body: new URLSearchParams(letter()) });
  await whenDelivery(site, 'sent');

  // Mail servers repeat the address in a refusal.
  mail.refusals[nora.email] = 451;
  mail.wording = `<${nora.email}> is over quota`;
  await sendMessage(site, { subject: 'Culvert again', message: 'Culvert still blocked.' });
  await board.delete(`/api/admin/messages/${(await whenDelivery(site, 'retrying')).id}`);
  mail.refusals = {};

  await visitor.post('/api/password-links', { email: nora.email });
  await expect.poll(() => mail.received.at(-1).text).toContain('choose-password');
  const link = linkIn(mail.received.at(-1));
  await visitor.get(link);
  expect((await useLink(visitor, link, 'a brand new password')).status).toBe(200);
  await expect.poll(() => site.lines().map(({ path }) => path)).toContain('/api/password-links/use');

  const log = JSON.stringify(site.lines());
  expect(log).toContain('<[address]> is over quota');
  expect(log).toContain('"path":"/choose-password"');
  const secrets = [
    env.SECRET,
    new URL(env.DATABASE_URL).password,
    cookie,
    getToken(link),
    getToken(uploadURL),
  ];
  const words = ['mistyped', 'brand new', nora.password, '@example', 'Brindle', 'Culvert', 'neighbor'];
  expect([...secrets, ...words].filter((text) => log.includes(text))).toEqual([]);
});
