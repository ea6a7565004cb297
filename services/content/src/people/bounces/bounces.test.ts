import { write } from '@cairn/runtime';
import { everythingIn } from '@cairn/tests/accounts';
import { addAlert } from '@cairn/tests/alerts';
import { inbox, sendMessage, whenDelivery } from '@cairn/tests/board';
import { notBounces, postfix, qmail, toReturned } from '@cairn/tests/bounces';
import { openMailbox } from '@cairn/tests/dovecot';
import { addAnnouncement, hoursFromNow } from '@cairn/tests/factories';
import { allJobsDone, runJob } from '@cairn/tests/jobs';
import { addLot } from '@cairn/tests/lots';
import { detailsFor, openMailServer, setUpMail } from '@cairn/tests/mail';
import { getProgress } from '@cairn/tests/mailings';
import { addAnnualMeeting, dayFromNow, giveNotice, prepareLetters } from '@cairn/tests/meeting-notices';
import { ownSite, useSite } from '@cairn/tests/site';
import { addSubscriber, consentPath, recordConsent } from '@cairn/tests/subscribers';
import { afterAll, beforeAll, beforeEach, describe, expect, inject, test } from 'vitest';
import { isBounceCheckDue } from './checks.store';
import { carryOverBounceMailbox } from './mailbox.store';

const PATH = '/api/admin/bounce-mailbox';
const FULL = '552 5.2.2 Mailbox full';

describe.skipIf(!inject('dovecot'))('with Dovecot', () => {
  const site = useSite();
  let mail, mailbox;

  beforeAll(async () => {
    [mail, mailbox] = [
      await openMailServer({ allowInsecureAuth: true }),
      await openMailbox(inject('dovecot')),
    ];
    mail.password = mailbox.password;
    await site.board.put('/api/admin/mail-settings', detailsFor(mail));
    await allJobsDone(site);
  });
  afterAll(() => Promise.all([mail?.stop(), mailbox?.close()]));

  const read = async (path) => (await site.board.get(`/api/admin/${path}`)).body;
  const findFinding = async () => (await site.services.as({})('GET /internal/health/bounces'))[0];

  async function setMailbox(changes) {
    expect((await site.board.put(PATH, mailbox.details(changes))).status).toBe(204);
    await allJobsDone(site);
    return read('bounce-mailbox');
  }

  /** Mails everyone, and answers the announcement with the copy that this person got. */
  async function announce({ email }, add = addAnnouncement) {
    const announcement = await add(site, { notify: true });
    await allJobsDone(site);
    return { announcement, sent: findLast(email) };
  }
  const findLast = (address) =>
    toReturned(mail.received.findLast(({ envelope }) => envelope.to[0] === address));

  async function receive(mails, options) {
    await mailbox.deliver(mails, options);
    await runJob(site, 'bounces.check');
  }
  const getStatus = async ({ id }) => (await read(`subscribers/${id}`)).status;
  const getWay = async (person) => (await site.board.get(consentPath(person))).body.reasonCode;

  describe('setting the mailbox', () => {
    test('the account that sends needs no password typed, and lends its own to no other', async () => {
      expect(await findFinding()).toBeUndefined();
      expect(await isBounceCheckDue(site)).toBe(false);
      expect(await read('bounce-mailbox')).toMatchObject({
        suggested: { username: 'board@example.org', host: '127.0.0.1', port: 993, security: 'tls' },
        mailbox: null,
      });
      for (const other of [{ host: 'localhost' }, { username: 'clerk@example.org' }]) {
        const { status, text } = await site.board.put(PATH, mailbox.details({ ...other, password: '' }));
        expect([status, text]).toEqual([400, expect.stringContaining('Type the password')]);
      }

      expect(await setMailbox({ password: '' })).toMatchObject({ problem: null, readAt: expect.any(String) });
      expect((await read('health')).findings).toContainEqual(
        expect.objectContaining({ topic: 'bounces', state: 'ok' }),
      );

      await site.board.delete('/api/admin/mail-settings');
      await runJob(site, 'bounces.check');
      expect((await findFinding()).summary).toContain('must be typed again');
      await setUpMail(site, detailsFor(mail));
    });

    test('a typed password is stored encrypted, kept for the same server, and forgotten with the mailbox', async () => {
      const settings = await setMailbox({ username: 'clerk@example.org' });
      expect(JSON.stringify(settings) + (await everythingIn(site, ['content', 'runtime']))).not.toContain(
        mailbox.password,
      );
      expect((await setMailbox({ username: 'clerk@example.org', password: '' })).problem).toBeNull();
      const { updatedAt } = settings.mailbox;
      expect((await site.board.put(PATH, mailbox.details({ updatedAt }))).status).toBe(409);

      const inBackup = await site.database('content.bounce_mailbox');
      await site.board.delete(PATH);
      // Nor does a restore bring it back.
      const carryOver = await carryOverBounceMailbox(site.database);
      expect(await findFinding()).toBeUndefined();
      await site.database('content.bounce_mailbox').insert(inBackup);
      await write(site.database, {}, carryOver);
      expect([await findFinding(), await site.database('content.bounce_mailbox')]).toEqual([undefined, []]);
    });

    test('IMAP_URL is read with nobody asking, and wins over the page', async () => {
      const { username, password, port } = mailbox.details();
      const login = [username, password].map(encodeURIComponent).join(':');
      const { board } = await ownSite({ settings: { IMAP_URL: `imap://${login}@127.0.0.1:${port}` } });
      await expect
        .poll(async () => (await board.get(PATH)).body)
        .toMatchObject({ mailbox: { username, updatedAt: null }, readAt: expect.any(String) });
      expect((await board.put(PATH, mailbox.details())).status).toBe(409);
    });

    test('a refused password is reported, and not tried again for hours', async () => {
      expect((await setMailbox({ password: 'wrong' })).problem).toContain(
        'refused the user name or the password',
      );
      expect(await findFinding()).toMatchObject({
        state: 'warning',
        summary: expect.stringContaining('refused'),
      });
      expect(await isBounceCheckDue(site)).toBe(false);
      await site.database('content.bounce_checks').update({ checkedAt: hoursFromNow(-7) });
      // The schedule may be first to find it due.
      const hasRun = async () =>
        (await site.database('content.bounce_checks').where('checkedAt', '>', hoursFromNow(-1))).length > 0;
      await expect.poll(async () => (await isBounceCheckDue(site)) || hasRun()).toBe(true);
    });

    test.each(['tls', 'starttls'])(
      'the password is not sent to a server that lacks the chosen %s',
      async (security) => {
        expect((await setMailbox({ security })).problem).toContain('does not offer that kind of security');
      },
    );
  });

  describe('reading it', () => {
    beforeAll(() => setMailbox());
    beforeEach(() => site.database('content.subscribers').delete());

    test('a dead address joins the call list and gets paper, once, and no mail is marked as read', async () => {
      const [ada] = [
        await addSubscriber(site, { name: 'Ada', address: '1 Alder Way' }),
        await addSubscriber(site),
      ];
      await recordConsent(site, ada);
      const { announcement, sent } = await announce(ada, addAlert);
      const listUnreached = async () =>
        (await read(`alerts/${announcement.id}/unreached`)).doors.flatMap(({ people }) =>
          people.map(({ name }) => name),
        );
      const before = await listUnreached();
      await receive(['From: ida@example.net\nSubject: Dues\n\nIn the mail.', postfix(sent)]);

      expect([before, await listUnreached()]).toEqual([[], ['Ada']]);
      expect(await getProgress(site, announcement)).toMatchObject({
        counts: { sent: 1, refused: 1 },
        refusals: [{ reason: 'It came back: 550 5.1.1 No such user here', count: 1 }],
        mayRetry: 0,
      });
      expect((await read('subscribers/unmailable')).map(({ name }) => name)).toEqual(['Ada']);
      expect(await getWay(ada)).toBe('refused');
      expect(await mailbox.listFlags()).toEqual([[], []]);

      await site.board.put(`/api/admin/subscribers/${ada.id}`, { status: 'subscribed' });
      await site.database('content.bounce_checks').delete();
      await receive([qmail(sent)]);
      expect(await getStatus(ada)).toBe('subscribed');
    });

    test('replies, delays, forgeries, a broken mail and a very late bounce change nothing, and hold up nothing', async () => {
      const [ada, bo] = [await addSubscriber(site), await addSubscriber(site)];
      const old = await announce(ada);
      await site.database('content.deliveries').update({ endedAt: hoursFromNow(-15 * 24) });
      const { announcement, sent } = await announce(ada);
      await receive([
        postfix(old.sent),
        ...Object.values(notBounces).map((toMail) => toMail(sent)),
        postfix({ ...sent, address: bo.email }),
        'From: MAILER-DAEMON\nContent-Type: multipart/report; boundary=x\n\n--x\nContent-Type: ;;\n\n=',
      ]);
      expect((await getProgress(site, announcement)).counts).toMatchObject({ sent: 2, refused: 0 });

      await receive([qmail(findLast(bo.email))], { folder: 'Spam' });
      expect([await getStatus(ada), await getStatus(bo)]).toEqual(['subscribed', 'refused']);
    });

    test('a bounce for an address that has been corrected marks neither the new one nor its consent', async () => {
      const ada = await addSubscriber(site);
      const sent = [(await announce(ada)).sent, (await announce(ada)).sent];
      await site.board.put(`/api/admin/subscribers/${ada.id}`, { email: 'ada.new@example.org' });
      await recordConsent(site, ada);
      await receive(sent.map((each) => postfix(each)));

      expect(await site.database('content.deliveries').where({ recipientId: ada.id }).pluck('state')).toEqual(
        ['refused', 'refused'],
      );
      expect([await getStatus(ada), await getWay(ada)]).toEqual(['subscribed', 'consented']);
    });

    test('a full mailbox marks nobody, and trying again sends a mail that the old bounce does not match', async () => {
      const ada = await addSubscriber(site);
      const { announcement, sent } = await announce(ada);
      await receive([postfix(sent, FULL)]);
      const progress = await getProgress(site, announcement);
      expect([progress.mayRetry, await getStatus(ada)]).toEqual([1, 'subscribed']);

      await site.board.post(`/api/admin/mailings/${progress.id}/retry`);
      await allJobsDone(site);
      expect(findLast(ada.email).messageId).not.toBe(sent.messageId);
      await receive([postfix(sent, FULL)]);
      expect((await getProgress(site, announcement)).counts.sent).toBe(1);
      await receive([postfix(findLast(ada.email))]);
      expect(await getStatus(ada)).toBe('refused');
    });

    test('two bounces in a row end a consent, unless the sender was at fault', async () => {
      const [ada, bo] = [await addSubscriber(site), await addSubscriber(site)];
      for (const person of [ada, bo]) await recordConsent(site, person);
      const bounceBoth = async () => [
        postfix((await announce(ada)).sent, FULL),
        postfix(findLast(bo.email), '550 5.7.1 Blocked as spam'),
      ];
      await receive([...(await bounceBoth()), ...(await bounceBoth())]);
      expect([await getWay(ada), await getWay(bo)]).toEqual(['failed', 'consented']);
    });

    test('a bounce that comes before its mail is recorded as sent is read again', async () => {
      const ada = await addSubscriber(site);
      const { sent } = await announce(ada);
      const setState = (state) =>
        site.database('content.deliveries').where({ recipientId: ada.id }).update({ state });
      await setState('waiting');
      await receive([postfix(sent), 'From: ida@example.net\n\nLater mail.']);
      expect(await getStatus(ada)).toBe('subscribed');
      await setState('sent');
      await runJob(site, 'bounces.check');
      expect(await getStatus(ada)).toBe('refused');
    });

    test('a request’s mail shows as refused, and can be sent again', async () => {
      await site.board.put('/api/admin/settings', { email: 'office@example.org' });
      await sendMessage(site);
      const { id } = await whenDelivery(site, 'sent');
      const sent = findLast('office@example.org');
      await receive([postfix(sent, FULL)]);
      expect(JSON.stringify(await inbox(site, '?undelivered=true'))).toContain('Mailbox full');

      await site.board.post(`/api/admin/messages/${id}/retry`);
      await whenDelivery(site, 'sent');
      expect(findLast('office@example.org').messageId).not.toBe(sent.messageId);
    });

    test('a notice that comes back makes a letter due, and leaves the letters that were mailed as they are', async () => {
      const ada = await addSubscriber(site, { name: 'Ada' });
      await recordConsent(site, ada);
      await addLot(site, { number: '1', address: '1 Alder Lane', people: [{ id: ada.id }] });
      await addLot(site, { number: '2', address: '2 Alder Lane', people: [{ name: 'Bo' }] });
      const notice = await giveNotice(site, await addAnnualMeeting(site));
      await allJobsDone(site);
      await prepareLetters(site, notice);
      const path = `meeting-notices/${notice.id}`;
      const { body: before } = await site.board.put(`/api/admin/${path}`, {
        run: 1,
        lettersPostedOn: dayFromNow(0),
      });
      const listResults = async () => (await read(`${path}/lots`)).map(({ result }) => result);
      expect(await listResults()).toEqual(['emailed', 'letter-mailed']);

      await receive([postfix(findLast(ada.email))]);
      expect(await listResults()).toEqual(['letter-due', 'letter-mailed']);
      const after = await prepareLetters(site, notice);
      expect(after).toMatchObject({
        posting: before.posting,
        printRuns: [before.printRuns[0], { letters: 1 }],
      });
    });

    test('a mailbox that is down is reported, and what came meanwhile is read once it is back', async () => {
      const ada = await addSubscriber(site);
      await mailbox.stop();
      const { sent } = await announce(ada);
      await runJob(site, 'bounces.check');
      expect(await findFinding()).toMatchObject({
        state: 'warning',
        summary: expect.stringContaining('is closed'),
      });

      await mailbox.start();
      await allJobsDone(site);
      await receive([postfix(sent)]);
      expect([await getStatus(ada), (await findFinding()).state]).toEqual(['refused', 'ok']);
    });
  });
});
