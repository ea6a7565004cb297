import { addMember, inbox, letter, sendMessage, whenDelivery } from '@cairn/tests/board';
import { startTcpProxy } from '@cairn/tests/tcp-proxy';
import { hoursFromNow } from '@cairn/tests/factories';
import { ownSite } from '@cairn/tests/site';
import { describe, expect, test } from 'vitest';

const postForm = ({ visitor }, fields, headers) =>
  visitor.send('POST', '/contact', { body: new URLSearchParams(letter(fields)), headers });

describe('writing to the board', () => {
  test('bad input is refused by name, stores nothing and uses up no allowance', async () => {
    const site = await ownSite();
    const retired = await addMember(site, { isActive: false });
    const notOnBoard = expect.stringContaining('not on the board');

    for (const [field, value, problem] of [
      ['senderName', ' ', 'Name is required'],
      ['senderName', 'x'.repeat(256), 'Name too long'],
      ['senderEmail', '', 'Valid email is required'],
      ['senderEmail', 'tomas@example.net\r\nBcc: x@example.net', 'Valid email is required'],
      ['senderEmail', 'tomas@example.net, x@example.net', 'Valid email is required'],
      ['subject', undefined, 'Subject is required'],
      ['message', '', 'Message must be at least 10 characters'],
      ['message', '   Too short   ', 'Message must be at least 10 characters'],
      ['message', 'x'.repeat(10_001), 'Message too long'],
      ['memberId', 'nobody', notOnBoard],
      ['memberId', retired.id, notOnBoard],
    ]) {
      const { status, body } = await sendMessage(site, { [field]: value });
      expect([status, body.fields]).toEqual([400, { [field]: problem }]);
    }
    expect(await inbox(site)).toEqual([]);
    expect((await sendMessage(site)).status).toBe(201);
  });

  test('a double click makes one message, and the same words later make another', async () => {
    const site = await ownSite();
    const [first, second] = await Promise.all([sendMessage(site), sendMessage(site)]);
    expect([second.status, second.body]).toEqual([201, first.body]);
    expect(await inbox(site)).toHaveLength(1);

    await site.database('content.messages').update({ createdAt: hoursFromNow(-1) });
    await sendMessage(site);
    expect(await inbox(site)).toHaveLength(2);
  });

  test('a robot that fills in the hidden field is thanked and ignored', async () => {
    const site = await ownSite();
    const website = 'https://example.net';

    expect(await sendMessage(site, { website })).toMatchObject({
      status: 201,
      body: { id: expect.any(String) },
    });
    expect((await postForm(site, { website })).status).toBe(303);
    expect(await inbox(site)).toEqual([]);
  });

  test('one address may send five in ten minutes, by either way, and its neighbor is not held up', async () => {
    const site = await ownSite({ settings: { TRUST_PROXY: '1' } });
    const home = { 'X-Forwarded-For': '192.0.2.7' };
    await postForm(site, { subject: 'By the form' }, home);
    const burst = await Promise.all([...'123456'].map((subject) => sendMessage(site, { subject }, home)));
    expect(burst.map(({ status }) => status).sort()).toEqual([201, 201, 201, 201, 429, 429]);

    const { status, headers, text } = await postForm(site, { subject: 'One more thing' }, home);
    expect([status, headers.has('Retry-After')]).toEqual([429, true]);
    expect(text).toMatch(/Too many messages.*Please try again in \d+ minutes/);
    expect(text).toContain('value="One more thing"');
    expect(await inbox(site)).toHaveLength(5);
    expect((await sendMessage(site, {}, { 'X-Forwarded-For': '192.0.2.8' })).status).toBe(201);
  });

  test('with Postgres down nobody is thanked, and the page offers to send the same words again', async () => {
    let proxy;
    const site = await ownSite({
      settings: async ({ DATABASE_URL }) => ({
        DATABASE_URL: (proxy = await startTcpProxy(DATABASE_URL)).url,
      }),
    });
    proxy.cut();
    const { status, text } = await postForm(site, { subject: 'The "new" <gate>' });
    proxy.restore();

    expect(status).toBe(503);
    expect(text).toContain('<input type="hidden" name="subject" value="The &quot;new&quot; &lt;gate&gt;">');
  });

  test('a message leaves the visitors’ saved pages fresh', async () => {
    const site = await ownSite();
    await addMember(site);
    // Only an answer that was made for the request has an id.
    const isCached = async () => !(await site.visitor.get('/board')).headers.has('X-Request-Id');
    expect(await isCached()).toBe(false);
    await expect.poll(isCached).toBe(true);

    await sendMessage(site);
    await whenDelivery(site, 'no-mail-server');
    expect(await isCached()).toBe(true);
  });
});

describe('the inbox', () => {
  test('lists the newest first, a page at a time', async () => {
    const site = await ownSite();
    for (const subject of ['First', 'Second', 'Third']) await sendMessage(site, { subject });

    const { body, headers } = await site.board.get('/api/admin/messages?undelivered=true&limit=2');
    expect([body.map(({ subject }) => subject), headers.get('X-Total-Count')]).toEqual([
      ['Third', 'Second'],
      '3',
    ]);
  });

  test('a deleted message is gone for good, and history says only who deleted it', async () => {
    const site = await ownSite();
    const { id } = (await sendMessage(site)).body;
    expect((await site.board.delete(`/api/admin/messages/${id}`)).status).toBe(204);

    expect(await site.database('content.messages')).toEqual([]);
    expect(await site.database('runtime.history').where({ recordId: id }).orderBy('id')).toMatchObject([
      { action: 'created', actorName: null, before: null, after: null },
      { action: 'deleted', actorName: 'Nora Quill', before: null, after: null },
    ]);
    expect((await site.board.delete(`/api/admin/messages/${id}`)).status).toBe(404);
    expect((await site.board.post(`/api/admin/messages/${id}/retry`)).status).toBe(404);
  });

  test('keeps a message after its member has left the Trash', async () => {
    const site = await ownSite();
    const { id } = await addMember(site);
    await sendMessage(site, { memberId: id });
    await site.database('content.board_members').update({ deletedAt: hoursFromNow(-31 * 24) });
    await site.database('runtime.outbox').insert({ type: 'bin.empty' });

    await expect.poll(() => inbox(site)).toMatchObject([{ memberId: null, memberName: 'Priya Vale' }]);
  });
});
