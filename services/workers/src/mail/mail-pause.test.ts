import { addAlert } from '@cairn/tests/alerts';
import { inbox, sendMessage } from '@cairn/tests/board';
import { addAnnouncement, hoursFromNow } from '@cairn/tests/factories';
import { allJobsDone, runJob } from '@cairn/tests/jobs';
import { siteWithMail } from '@cairn/tests/mail';
import { enlist, getProgress, recipientsAt } from '@cairn/tests/mailings';
import { nora, startTwin } from '@cairn/tests/site';
import { Queue } from 'bullmq';
import { Redis } from 'ioredis';
import { expect, onTestFinished, test } from 'vitest';

const LIFTED = { settings: { MAIL_RATE: '0' } };
const QUOTA = '550 5.4.5 Daily user sending limit exceeded';

const mailStatus = async ({ board }) => (await board.get('/api/admin/mail')).body;
const mailFinding = async ({ board }) =>
  (await board.get('/api/admin/health')).body.findings.find(({ topic }) => topic === 'mail');
const marked = ({ database }) => database('content.subscribers').where({ status: 'refused' }).pluck('email');
const sender = ({ database }) => database('runtime.mail_sender');

/** Waits for the pause, and makes it one that has lasted, so that no probe comes unless the test asks. */
async function whenPaused(site) {
  await expect.poll(async () => (await mailStatus(site)).pause, { timeout: 15_000 }).toBeTruthy();
  await sender(site).update({ tries: 20 });
}
const letTimePass = (site, seconds = 301) =>
  sender(site).update({ triedAt: new Date(Date.now() - seconds * 1000) });

test.each([
  ['recipient', '550 SMTP AUTH is required'],
  ['mail', '554 5.2.0 STOREDRV.Submission.Exception:SubmissionQuotaExceededException'],
  ['recipient', '550 5.1.1 User unknown'],
  ['mail', '554 Computer says no'],
])('when every %s gets “%s”, nobody is marked, the board is told, and it carries on', async (step, reply) => {
  const { site, mail } = await siteWithMail(LIFTED);
  const residents = await enlist(site, 9);
  mail.replies[step] = reply;
  const alert = await addAlert(site, { notify: true });
  await whenPaused(site);

  await expect
    .poll(() => mailStatus(site))
    .toMatchObject({
      heldAlerts: [{ title: 'Pass closed', waiting: 9, reason: expect.stringContaining(reply) }],
    });
  expect(await marked(site)).toEqual([]);
  expect(await mailFinding(site)).toMatchObject({
    state: 'failure',
    summary: expect.stringMatching(`9 emails are waiting.*${reply}`),
  });

  mail.replies = {};
  await letTimePass(site);
  await allJobsDone(site);
  expect(recipientsAt(mail)).toEqual(residents);
  expect((await getProgress(site, alert)).counts).toMatchObject({ sent: 9, refused: 0 });
  expect(await mailStatus(site)).toMatchObject({ pause: null, heldAlerts: [] });
});

test('a quota holds every kind of mail for days and across a restart, and the emergency goes first', async () => {
  const { site, mail } = await siteWithMail(LIFTED);
  await enlist(site, 8);
  mail.replies.mail = QUOTA;
  await addAnnouncement(site, { notify: true });
  await whenPaused(site);
  await site.visitor.post('/api/password-links', { email: nora.email });
  await sendMessage(site);
  await addAlert(site, { notify: true });
  expect(await inbox(site)).toMatchObject([{ deliveryProblem: expect.stringContaining(QUOTA) }]);

  await site.database('runtime.outbox').update({ firstFailedAt: hoursFromNow(-72) });
  await site.database('identity.link_requests').update({ createdAt: hoursFromNow(-72) });
  await runJob(site, 'bin.empty');
  await site.stopWorkers();
  const before = mail.repliesGiven;
  await startTwin(site, { SMTP_URL: site.config.smtpUrl, ...LIFTED.settings });
  await expect.poll(() => mail.repliesGiven).toBeGreaterThan(before);
  expect((await mailStatus(site)).pause).toMatchObject({ waiting: 18, urgent: 8 });

  mail.replies = {};
  await letTimePass(site);
  await allJobsDone(site);
  const subjects = mail.received.map(({ subject }) => subject);
  expect(subjects).toHaveLength(18);
  expect(subjects).toContain('Choose a new password');
  expect(subjects[0]).toBe('Alert: Pass closed');
  expect(subjects.slice(0, 4)).not.toContain('Road work');
});

test('two workers try a wrong password once between them, and every minute only for an emergency', async () => {
  const { site, mail } = await siteWithMail({ login: 'site:secret@' });
  await startTwin(site, { SMTP_URL: site.config.smtpUrl });
  await enlist(site, 1);
  await addAnnouncement(site, { notify: true });
  await whenPaused(site);
  await enlist(site, 20, { prefix: 'more' });
  await addAnnouncement(site, { notify: true });
  const before = mail.signIns.length;
  const afterRelaying = () => runJob(site, 'bin.empty').then(() => runJob(site, 'bin.empty'));

  await letTimePass(site, 61);
  await afterRelaying();
  expect(mail.signIns).toHaveLength(before);

  await addAlert(site, { notify: true });
  await expect.poll(() => mail.signIns.length).toBeGreaterThan(before);
  await afterRelaying();
  expect(mail.signIns).toHaveLength(before + 1);

  mail.password = 'secret';
  await letTimePass(site, 61);
  await allJobsDone(site);
  expect(mail.received).toHaveLength(43);
});

test('addresses that really are dead are marked once the server has taken other mail', async () => {
  const { site, mail } = await siteWithMail(LIFTED);
  const dead = await enlist(site, 6);
  mail.refusals = Object.fromEntries(dead.map((email) => [email, 550]));
  await addAnnouncement(site, { notify: true });
  await whenPaused(site);

  expect((await mailFinding(site)).summary).toContain('Those addresses may just be wrong');

  await site.board.post('/api/admin/health/test-mail');
  await allJobsDone(site);
  expect((await marked(site)).sort()).toEqual(dead);
});

test('those who were marked as a run of refusals began are put back and mailed', async () => {
  const { site, mail } = await siteWithMail(LIFTED);
  const early = await enlist(site, 2);
  mail.replies.recipient = '550 5.1.1 User unknown';
  await addAnnouncement(site, { notify: true });
  await allJobsDone(site);
  expect(await marked(site)).toHaveLength(2);

  await enlist(site, 3, { prefix: 'later' });
  await addAnnouncement(site, { title: 'Supper', notify: true });
  await whenPaused(site);
  await expect.poll(() => marked(site)).toEqual([]);

  mail.replies = {};
  await letTimePass(site);
  await allJobsDone(site);
  expect(recipientsAt(mail, 'Road work')).toEqual(early);
});

test('a block on one address does not hold up the others for good', async () => {
  const { site, mail } = await siteWithMail(LIFTED);
  const [blocked] = await enlist(site, 1);
  Object.assign(mail, { refusals: { [blocked]: 554 }, wording: '5.7.1 Access denied' });
  const alert = await addAlert(site, { notify: true });
  await whenPaused(site);

  await sendMessage(site);
  await sender(site).update({ tries: 23 });
  await letTimePass(site);
  await allJobsDone(site);
  expect(recipientsAt(mail)).toEqual([nora.email]);
  expect(await getProgress(site, alert)).toMatchObject({ counts: { refused: 1 }, mayRetry: 1 });
  expect(await marked(site)).toEqual([]);
});

test('it keeps to three connections, and halves its pace for an hour when told to slow down', async () => {
  const { site, mail } = await siteWithMail({ server: { maxClients: 3 } });
  const connection = new Redis(site.config.redisUrl);
  const queue = new Queue('list-mail', { connection });
  onTestFinished(() => queue.close().then(() => connection.disconnect()));
  await enlist(site, 8);
  await addAnnouncement(site, { notify: true });
  await allJobsDone(site);
  expect(await queue.getGlobalRateLimit()).toBeNull();

  mail.replies.mail = '432 4.3.2 Concurrent connections limit exceeded';
  await addAnnouncement(site, { notify: true });
  await whenPaused(site);
  await expect.poll(() => queue.getGlobalRateLimit()).toEqual({ max: 5, duration: 1000 });

  mail.replies = {};
  await letTimePass(site);
  await allJobsDone(site);
  expect(mail.received).toHaveLength(16);
  await sender(site).update({ slowedAt: hoursFromNow(-1.1) });
  await expect.poll(() => queue.getGlobalRateLimit()).toBeNull();
});

test('it greets the server with the site’s host name', async () => {
  const { site, mail } = await siteWithMail({ settings: { PUBLIC_URL: 'http://larch.example.org' } });
  await sendMessage(site);
  expect((await mail.arrivalAt(nora.email)).greeting).toBe('larch.example.org');
});
