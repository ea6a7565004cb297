import { addAlert, clearAlert } from '@cairn/tests/alerts';
import { addAnnouncement, hoursFromNow } from '@cairn/tests/factories';
import { allJobsDone, runJob } from '@cairn/tests/jobs';
import { siteWithMail } from '@cairn/tests/mail';
import { enlist, getProgress, recipientsAt } from '@cairn/tests/mailings';
import { nora, ownSite, startTwin } from '@cairn/tests/site';
import { expect, test } from 'vitest';

const edit = ({ board }, { id }, changes) => board.put(`/api/admin/announcements/${id}`, changes);

const LIFTED = { settings: { MAIL_RATE: '0' } };

/** A mailing to 30 of which some have reached the mail server, which is slow to answer. */
async function underWay() {
  const { site, mail } = await siteWithMail(LIFTED);
  const emails = await enlist(site, 30);
  const answer = mail.holdAnswers();
  const announcement = await addAnnouncement(site, { notify: true });
  await expect.poll(() => mail.keptWaiting).toBe(3);
  return { site, mail, emails, answer, announcement };
}

test('each recipient has their own retries, and only a wrong address is taken off the list', async () => {
  const { site, mail } = await siteWithMail(LIFTED);
  const [busy, wrong, full, fine] = await enlist(site, 4);
  Object.assign(mail, {
    refusals: { [busy]: 451, [wrong]: 550, [full]: 552 },
    wording: `<${wrong}>: Not here`,
  });
  const announcement = await addAnnouncement(site, { notify: true });
  await expect
    .poll(() => getProgress(site, announcement))
    .toMatchObject({
      counts: { sent: 1, waiting: 1, refused: 2 },
      trouble: expect.stringContaining('451'),
      refusals: [
        { reason: '550 Not here', count: 1 },
        { reason: '552 Not here', count: 1 },
      ],
      mayRetry: 1,
    });

  mail.refusals = {};
  await site.board.post(`/api/admin/mailings/${(await getProgress(site, announcement)).id}/retry`);
  await allJobsDone(site);

  expect(recipientsAt(mail)).toEqual([busy, full, fine]);
  expect(await site.database('content.subscribers').where({ status: 'refused' }).pluck('email')).toEqual([
    wrong,
  ]);
});

test('withdrawing stops what has not gone, and putting it back reaches only the rest', async () => {
  const { site, mail, emails, answer, announcement } = await underWay();
  await edit(site, announcement, { isPublished: false });
  answer();
  await expect
    .poll(async () => (await getProgress(site, announcement)).counts)
    .toSatisfy(({ sent, stopped }) => sent >= 3 && stopped >= 24);

  await edit(site, announcement, { isPublished: true });
  await allJobsDone(site);

  expect(recipientsAt(mail)).toEqual(emails.sort());
});

test('someone who leaves before their turn gets nothing', async () => {
  const { site, mail, answer, announcement } = await underWay();
  await site.database('content.subscribers').update({ status: 'unsubscribed' });
  answer();
  await allJobsDone(site);

  const { sent, skipped } = (await getProgress(site, announcement)).counts;
  expect([sent, sent + skipped]).toEqual([mail.received.length, 30]);
  expect(skipped).toBeGreaterThanOrEqual(24);
});

test('MAIL_RATE holds list mail back, while account mail does not wait for it', async () => {
  const { site, mail } = await siteWithMail({ settings: { MAIL_RATE: '0.001' } });
  await enlist(site, 5);
  const announcement = await addAnnouncement(site, { notify: true });
  await expect.poll(async () => (await getProgress(site, announcement)).counts.sent).toBe(1);

  await site.visitor.post('/api/password-links', { email: nora.email });
  await mail.arrivalAt(nora.email);

  expect((await getProgress(site, announcement)).counts).toMatchObject({ sent: 1, waiting: 4 });
});

test('an emergency overtakes a mailing that is under way', async () => {
  const { site, mail, answer } = await underWay();
  await addAnnouncement(site, { title: 'Fire', category: 'emergency', notify: true });
  // Once a later job has run, the emergency's are surely in Redis.
  const offeredAt = () =>
    site.database('runtime.outbox').where({ type: 'emergency.mail' }).pluck('relayedAt');
  await expect.poll(offeredAt).not.toContain(null);
  await runJob(site, 'bin.empty');
  answer();
  await allJobsDone(site);

  // Six mails were already in hand, and six go side by side.
  const subjects = mail.received.map(({ subject }) => subject);
  expect(subjects.slice(-12)).toEqual(Array(12).fill('Road work'));
  expect(subjects).toHaveLength(60);
});

test('a long mailing after a quiet spell begins, and can be stopped', async () => {
  const { site, mail } = await siteWithMail();
  await enlist(site, 1);
  await addAnnouncement(site, { notify: true });
  await allJobsDone(site);
  await site.database.raw(`
    insert into runtime.outbox (type, "finishedAt") select 'list.mail', now() from generate_series(1, 2000);
    alter table runtime.outbox set (autovacuum_enabled = false);
    analyze runtime.outbox, content.deliveries;
    insert into content.subscribers (email, status)
      select n || '@example.org', 'subscribed' from generate_series(1, 15000) n`);

  const alert = await addAlert(site, { notify: true });
  await expect.poll(() => mail.received.length).toBeGreaterThan(1);
  await clearAlert(site, alert);

  expect((await getProgress(site, alert)).counts.waiting).toBe(0);
});

test('a list of several batches is stopped and carried on as one, and everyone gets one copy', async () => {
  const site = await ownSite(LIFTED);
  await enlist(site, 1100);
  await site.stopWorkers();
  const announcement = await addAnnouncement(site, { notify: true });
  const counts = async () => (await getProgress(site, announcement)).counts;
  expect(await counts()).toMatchObject({ waiting: 1100, stopped: 0 });
  await edit(site, announcement, { isPublished: false });
  expect(await counts()).toMatchObject({ waiting: 0, stopped: 1100 });
  await edit(site, announcement, { isPublished: true, priority: 'urgent' });
  expect(await counts()).toMatchObject({ waiting: 1100, stopped: 0 });

  // Most have left since, which spares writing their mail.
  await site
    .database('content.subscribers')
    .whereRaw(`email not like '%00@%'`)
    .update({ status: 'unsubscribed' });
  await startTwin(site, LIFTED.settings);
  await expect
    .poll(counts, { timeout: 80_000, interval: 200 })
    .toMatchObject({ waiting: 0, saved: 11, skipped: 1089 });
});

test('an alert whose mail has stood still for two minutes is reported', async () => {
  const site = await ownSite();
  await enlist(site, 2);
  await site.stopWorkers();
  await addAlert(site, { notify: true });
  const held = async () => (await site.board.get('/api/admin/mail')).body.heldAlerts;
  expect(await held()).toEqual([]);

  await site.database('runtime.outbox').update({ createdAt: hoursFromNow(-0.05) });
  expect(await held()).toMatchObject([{ waiting: 2, reason: 'No email has gone out for over two minutes' }]);
});
