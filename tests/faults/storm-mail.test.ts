import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createTeardown } from '@cairn/infra/startup/teardown';
import { beforeEach, expect, onTestFinished, test } from 'vitest';
import { addAlert, clearAlert, updateAlert } from '../harness/alerts';
import { getProgress, recipientsAt } from '../harness/mailings';
import { nora } from '../harness/site';
import { onDatabase } from './moments';
import { newFolder } from './servers';
import { startTogether, useSite } from './sites';

const FIRST_MAIL_MS = 5000;
const AT_ONCE_MS = 3000;

/** Loaded into the site's process, whose clock then steps back at each SIGUSR2. */
const STEPPING_CLOCK = `
  let behind = 0;
  process.on('SIGUSR2', () => (behind += 20_000));
  const now = Date.now;
  Date.now = () => now() - behind;
  globalThis.Date = new Proxy(Date, {
    construct: (Real, given, target) => Reflect.construct(Real, given.length > 0 ? given : [Date.now()], target),
  });`;

const site = useSite(startTogether, {});
beforeEach(() => void (site.mail.received.length = 0));

const enlistOnly = (count) =>
  onDatabase(
    site,
    `delete from content.subscribers;
      insert into content.subscribers (email, status)
      select 'resident' || n || '@example.org', 'subscribed' from generate_series(1, ${count}) n`,
  );

const mailHasBegun = (subject, timeout) =>
  expect.poll(() => recipientsAt(site.mail, subject).length, { timeout }).toBeGreaterThan(0);

const remove = ({ id }) => site.board.delete(`/api/admin/announcements/${id}`);

async function atOnce(act) {
  const began = performance.now();
  const result = await act();
  expect(performance.now() - began).toBeLessThan(AT_ONCE_MS);
  return result;
}

test('the mail of an all-clear, or of a corrected alert, does not wait behind mail that was stopped', async () => {
  await enlistOnly(5000);
  const wrong = await addAlert(site, { title: 'Wrong road', notify: true });
  await updateAlert(site, wrong, 'Still closed.', { notify: true });
  await mailHasBegun('Alert: Wrong road');

  await remove(wrong);
  const alert = await addAlert(site, { notify: true });
  await mailHasBegun('Alert: Pass closed', FIRST_MAIL_MS);

  await clearAlert(site, alert, { notify: true });
  await mailHasBegun('All clear: Pass closed', FIRST_MAIL_MS);
  await remove(alert);
});

test('with 50,000 residents, an alert is posted, updated and ended at once', async () => {
  await enlistOnly(50_000);
  const alert = await atOnce(() => addAlert(site, { title: 'Fire', notify: true }));
  await atOnce(() => updateAlert(site, alert, 'Spreading.', { notify: true }));
  const allClear = await atOnce(() => clearAlert(site, alert, { notify: true }));
  await mailHasBegun('All clear: Fire', FIRST_MAIL_MS);

  const { sent, stopped, waiting, skipped } = (await getProgress(site, alert)).counts;
  expect([sent + stopped + skipped, waiting]).toEqual([50_000, 0]);
  const { counts } = await getProgress(site, allClear, 'alert-update');
  expect(counts.sent + counts.waiting).toBe(50_000);
  await atOnce(() => remove(alert));
});

test('a clock that steps back in the middle of a mailing leaves nobody out, and the alert stays up', async () => {
  const teardown = createTeardown();
  onTestFinished(teardown.run);
  const preload = join(await newFolder(teardown), 'clock.cjs');
  await writeFile(preload, STEPPING_CLOCK);
  Object.assign(site.cairn.env, { NODE_OPTIONS: `--require ${preload}`, MAIL_RATE: '50' });
  await site.cairn.restart();
  await site.board.post('/api/login', nora);
  await enlistOnly(400);
  const alert = await addAlert(site, { title: 'Flood', notify: true });
  await mailHasBegun('Alert: Flood');

  process.kill(site.cairn.pid(), 'SIGUSR2');
  await updateAlert(site, alert, 'Still rising.');
  expect((await site.board.get('/status')).text).toContain('Flood');
  await expect.poll(async () => (await getProgress(site, alert)).counts.waiting).toBe(0);
  expect(new Set(recipientsAt(site.mail, 'Alert: Flood')).size).toBe(400);
});
