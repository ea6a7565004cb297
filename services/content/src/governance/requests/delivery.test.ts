import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { addMember, inbox, sendMessage, whenDelivery } from '@cairn/tests/board';
import { startTcpProxy } from '@cairn/tests/tcp-proxy';
import { hoursFromNow } from '@cairn/tests/factories';
import { retryNow } from '@cairn/tests/jobs';
import { siteWithMail } from '@cairn/tests/mail';
import { nora, ownSite } from '@cairn/tests/site';
import { describe, expect, test } from 'vitest';

const retry = ({ board }, { id }) => board.post(`/api/admin/messages/${id}/retry`);

describe('the mail', () => {
  test('comes from the site, answers to the resident, and shows their words as text', async () => {
    const { site, mail } = await siteWithMail();
    await site.board.put('/api/admin/settings', { name: 'Larch Creek Association' });
    const { id, email } = await addMember(site);
    const message = 'Is <b>this</b> bold?\n.\nIt should not be.';
    const { body } = await sendMessage(site, { memberId: id, memberName: 'Someone Else', message });
    expect(body.memberName).toBe('Priya Vale');

    const arrived = await mail.arrivalAt(email);
    expect(arrived).toMatchObject({
      envelope: { from: 'site@example.org', to: [email] },
      from: { value: [{ name: 'Larch Creek Association', address: 'site@example.org' }] },
      replyTo: { value: [{ name: 'Tomas Brindle', address: 'tomas@example.net' }] },
      subject: 'Culvert on Larch Lane',
    });
    expect(arrived.text).toContain(message);
    expect(arrived.html).toContain('Is &lt;b&gt;this&lt;/b&gt; bold?<br>');

    const sent = await whenDelivery(site, 'sent');
    expect(sent).toMatchObject({ recipientEmail: email, deliveryProblem: null });
    expect(await inbox(site, '?undelivered=true')).toEqual([]);
    expect((await retry(site, sent)).status).toBe(409);
    expect((await site.board.get('/api/admin/mail')).body).toMatchObject({ isDelivered: true });
  });

  test('keeps an awkward name whole, and a line break adds no header', async () => {
    const { site, mail } = await siteWithMail();
    const senderName = 'Brindle, Tomás "Tom"';
    await sendMessage(site, { senderName, subject: 'Snow\r\nBcc: x@example.net' });
    const first = await mail.arrivalAt(nora.email);
    await sendMessage(site, { senderName: 'Tom\nCc: x@example.net' });
    const second = await mail.arrivalAt(nora.email, 2);

    expect(first.subject).toBe('Snow Bcc: x@example.net');
    expect(first.replyTo.value).toEqual([{ name: senderName, address: 'tomas@example.net' }]);
    expect(second.replyTo.value).toEqual([{ name: 'Tom Cc: x@example.net', address: 'tomas@example.net' }]);
    for (const { headers, envelope } of [first, second]) {
      expect([headers.has('bcc'), headers.has('cc'), envelope.to]).toEqual([false, false, [nora.email]]);
    }
  });

  test('goes to the board’s address when it names nobody, or a member with only a phone', async () => {
    const { site, mail } = await siteWithMail();
    await site.board.put('/api/admin/settings', { boardEmail: 'board@example.org' });
    const { id } = await addMember(site, { email: null, phone: '555-0199' });

    await sendMessage(site, { memberId: '' });
    expect((await mail.arrivalAt('board@example.org')).text).toContain('wrote to the board');
    expect((await sendMessage(site, { memberId: id })).body.memberName).toBeNull();
    expect((await mail.arrivalAt('board@example.org', 2)).text).toMatch(/wrote to Priya Vale.*pass it on/s);
  });

  test('goes to the association’s address from set-up while the board has none of its own', async () => {
    const { site, mail } = await siteWithMail();
    await site.board.put('/api/admin/settings', { email: 'office@example.org' });
    await sendMessage(site);

    expect((await whenDelivery(site, 'sent')).recipientEmail).toBe('office@example.org');
    expect(mail.received[0].envelope.to).toEqual(['office@example.org']);
  });

  test('with no mail server set is kept in the data folder until the message is deleted', async () => {
    const site = await ownSite();
    await sendMessage(site);

    const { id } = await whenDelivery(site, 'no-mail-server');
    const path = join(site.config.dataDir, 'mail', `${id}.eml`);
    expect(await readFile(path, 'utf8')).toContain('Subject: Culvert on Larch Lane');
    expect((await site.board.get('/api/admin/mail')).body).toMatchObject({ isDelivered: false });

    await site.board.delete(`/api/admin/messages/${id}`);
    await expect.poll(() => existsSync(path)).toBe(false);
  });
});

describe('when it cannot be delivered', () => {
  test('a mail server that is down gets it by itself once it is back', async () => {
    const { site, mail } = await siteWithMail();
    await mail.stop();
    expect((await sendMessage(site)).status).toBe(201);
    expect((await whenDelivery(site, 'retrying')).deliveryProblem).toMatch(
      /^The mail server could not be reached \(.*ECONNREFUSED/,
    );

    await mail.start();
    expect(await whenDelivery(site, 'sent')).toMatchObject({ deliveryProblem: null });
    expect(mail.received).toHaveLength(1);
  });

  test('a refusal for good is not tried again until the board corrects the address and asks', async () => {
    const { site, mail } = await siteWithMail();
    const member = await addMember(site, { email: 'pirya@example.org' });
    mail.refusals[member.email] = 550;
    await sendMessage(site, { memberId: member.id });

    const refused = await whenDelivery(site, 'refused');
    expect(refused).toMatchObject({ deliveryProblem: '550 Not here', recipientEmail: member.email });
    await expect
      .poll(() => site.database('runtime.outbox').where({ recordId: refused.id, finishedAt: null }))
      .toEqual([]);

    await site.board.put(`/api/admin/board-members/${member.id}`, { email: 'priya@example.org' });
    expect(await retry(site, refused)).toMatchObject({ status: 202, body: { delivery: 'waiting' } });
    await whenDelivery(site, 'sent');
    expect(mail.received.map(({ envelope }) => envelope.to)).toEqual([['priya@example.org']]);
  });

  test('a refusal for now is tried for a day, and then waits to be sent by hand', async () => {
    const { site, mail } = await siteWithMail();
    mail.refusals[nora.email] = 451;
    await sendMessage(site);
    expect((await whenDelivery(site, 'retrying')).deliveryProblem).toContain('451 Not here');

    await site.database('runtime.outbox').update({ firstFailedAt: hoursFromNow(-24) });
    await retryNow(site);
    const message = await whenDelivery(site, 'gave-up');
    mail.refusals = {};
    await retry(site, message);
    await whenDelivery(site, 'sent');
    expect(mail.received).toHaveLength(1);
  });

  test.each([
    ['password', 'site:wrong@', 'did not accept the site’s user name and password'],
    ['own address', '', 'does not let the site send (550 Not here)'],
  ])('a refusal of the site’s %s can be mended, so the site keeps trying', async (_, login, problem) => {
    const { site, mail } = await siteWithMail({ login });
    mail.refusals['site@example.org'] = 550;
    await sendMessage(site);

    expect((await whenDelivery(site, 'retrying')).deliveryProblem).toContain(problem);
  });

  test('a retry by hand during a slow try makes no second copy', async () => {
    const { site, mail } = await siteWithMail();
    const answer = mail.holdAnswers();
    const { body } = await sendMessage(site);
    await mail.arrivalAt(nora.email);

    await retry(site, body);
    await whenDelivery(site, 'retrying');
    answer();
    await retryNow(site);
    await expect
      .poll(() => site.database('runtime.outbox').where({ recordId: body.id, finishedAt: null }))
      .toEqual([]);
    expect(await inbox(site)).toMatchObject([{ delivery: 'sent' }]);
    expect(mail.received).toHaveLength(1);
  });

  test('with Redis down messages are still taken, five at most, and go out when it returns', async () => {
    let proxy;
    async function settings({ REDIS_URL }) {
      proxy = await startTcpProxy(REDIS_URL);
      return { REDIS_URL: proxy.url };
    }
    const { site, mail } = await siteWithMail({ settings });
    proxy.cut();

    const statuses = [];
    for (const subject of '123456') statuses.push((await sendMessage(site, { subject })).status);
    expect(statuses).toEqual([201, 201, 201, 201, 201, 429]);
    expect(mail.received).toEqual([]);

    proxy.restore();
    // Backdating spares the wait before the relay offers a row again.
    const unfinished = () =>
      site
        .database('runtime.outbox')
        .whereNull('finishedAt')
        .update({ relayedAt: hoursFromNow(-1) });
    await expect.poll(unfinished, { interval: 250 }).toBe(0);
    expect(mail.received.map(({ subject }) => subject).sort()).toEqual([...'12345']);
  });
});
