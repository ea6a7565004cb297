import { everythingIn, getToken } from '@cairn/tests/accounts';
import { createClient } from '@cairn/tests/client';
import { addAnnouncement } from '@cairn/tests/factories';
import { jobsDone, runJob } from '@cairn/tests/jobs';
import { useSiteWithMail } from '@cairn/tests/mail';
import { addSubscriber, listResidents, residentWith, subscriptionLinkIn } from '@cairn/tests/subscribers';
import { beforeAll, describe, expect, test } from 'vitest';

const site = useSiteWithMail({ TRUST_PROXY: '1', MAIL_RATE: '1000' });
beforeAll(() => site.board.put('/api/admin/settings', { neighbourhoods: ['Larch Hollow', 'Pika Ridge'] }));

const ask = (email, preferences, client = site.visitor) =>
  client.post('/api/subscriptions', { email, ...preferences });
const press = (link, options) => site.visitor.send('POST', link, options);
const statusOf = async (email) => (await residentWith(site, email))?.status;

async function mailsTo(pattern) {
  await jobsDone(site, 'subscription.mail');
  return site.mail.received.filter(({ envelope }) => pattern.test(envelope.to[0]));
}

/** Asks, and answers the link in the mail that follows. */
async function linkFor(email, preferences) {
  const before = site.mail.received.filter(({ envelope }) => envelope.to.includes(email)).length;
  await ask(email, preferences);
  return subscriptionLinkIn(await site.mail.arrivalAt(email, before + 1), 'confirm');
}

async function subscribe(email, preferences) {
  const confirm = await linkFor(email, preferences);
  await press(confirm);
  return {
    confirm,
    change: confirm.replace('confirm', 'change'),
    leave: confirm.replace('confirm', 'unsubscribe'),
  };
}

describe('asking', () => {
  test('a resident is subscribed to everything once they press the button behind the link', async () => {
    const link = await linkFor('priya@example.org');

    for (const method of ['GET', 'HEAD']) expect((await site.visitor.send(method, link)).status).toBe(200);
    expect(await statusOf('priya@example.org')).toBe('pending');

    expect((await press(link)).text).toContain('You are subscribed');
    expect((await press(link)).status).toBe(200);
    expect(await residentWith(site, 'priya@example.org')).toMatchObject({
      status: 'subscribed',
      neighbourhoods: [],
      topics: ['emergencies', 'announcements', 'meetings', 'projects'],
      frequency: 'at-once',
    });
  });

  test('the answer is the same for a stranger, a subscriber and someone who left', async () => {
    await addSubscriber(site, { email: 'known@example.org' });
    await press((await subscribe('gone@example.org')).leave);

    for (const who of ['stranger', 'known', 'gone']) {
      const { status, body } = await ask(`${who}@example.org`);
      expect([status, body]).toEqual([202, { message: 'Check your email for a link to confirm' }]);
    }
    expect(await statusOf('gone@example.org')).toBe('unsubscribed');
  });

  test('a subscription changes only through the link that was mailed for that change', async () => {
    const { confirm } = await subscribe('wren@example.org', { neighbourhoods: ['larch hollow'] });
    const second = await linkFor('wren@example.org', { topics: ['projects'], frequency: 'weekly' });

    expect((await site.visitor.get(confirm)).text).toContain('You are subscribed');
    expect(await residentWith(site, 'wren@example.org')).toMatchObject({
      status: 'subscribed',
      neighbourhoods: ['Larch Hollow'],
      frequency: 'at-once',
    });

    await press(second);
    expect(await residentWith(site, 'wren@example.org')).toMatchObject({
      topics: ['projects'],
      frequency: 'weekly',
    });
  });

  test('a mailbox gets three mails a day, however its address is spelled and however fast they ask', async () => {
    const spellings = Array.from({ length: 12 }, (_, index) => ` Vic+${index}@Example.org`);
    const answers = await Promise.all(spellings.map((email) => ask(email)));

    expect(new Set(answers.map(({ status }) => status))).toEqual(new Set([202]));
    expect(await mailsTo(/^vic\+/)).toHaveLength(3);
  });

  test('a double click sends one mail, and a robot none', async () => {
    await Promise.all([ask('twice@example.org'), ask('twice@example.org')]);
    await ask('robot@example.org', { website: 'https://example.net' });

    expect(await mailsTo(/^(twice|robot)@/)).toHaveLength(1);
  });

  test('past its limit, one network address is answered as usual and nothing is kept', async () => {
    const from = (address) => createClient(site.url, { 'X-Forwarded-For': address });
    for (let count = 0; count < 100; count++) await ask('same@example.org', {}, from('203.0.113.9'));

    expect((await ask('late@example.org', {}, from('203.0.113.9'))).status).toBe(202);
    expect(await statusOf('late@example.org')).toBeUndefined();
    await ask('late@example.org', {}, from('203.0.113.10'));
    expect(await statusOf('late@example.org')).toBe('pending');
  });

  test('the mail repeats no words of whoever asked', async () => {
    await ask('target@example.org', { neighbourhoods: ['Cheap pills at example.net'] });

    expect((await site.mail.arrivalAt('target@example.org')).text).not.toContain('pills');
  });

  test.each([
    [{ email: 'owen@' }, 'Valid email is required'],
    [{ topics: [] }, 'Choose at least one topic'],
    [{ topics: ['gossip'] }, 'Topic must be one of: emergencies, announcements, meetings, projects'],
  ])('%j is refused', async (fields, message) => {
    expect(await ask('owen@example.org', fields)).toMatchObject({ status: 400, body: { message } });
  });

  test('after a week, an unconfirmed address is forgotten, and someone who left is not', async () => {
    const link = await linkFor('slow@example.org');
    await press((await subscribe('left@example.org')).leave);
    await linkFor('left@example.org');
    for (const table of ['content.subscribers', 'content.subscription_requests'])
      await site.database(table).update({ createdAt: site.database.raw(`now() - interval '8 days'`) });
    await linkFor('fresh@example.org');

    expect((await press(link)).status).toBe(404);
    await runJob(site, 'bin.empty');

    expect((await listResidents(site, 'status=pending')).map(({ email }) => email)).toEqual([
      'fresh@example.org',
    ]);
    expect(await statusOf('left@example.org')).toBe('unsubscribed');
    expect(await everythingIn(site, ['content', 'runtime'])).not.toContain('slow@');
  });
});

describe('leaving', () => {
  const multipart = new FormData();
  multipart.set('List-Unsubscribe', 'One-Click');
  const elsewhere = { Origin: 'https://mail.example.net', 'Sec-Fetch-Site': 'cross-site' };

  test.each([
    ['urlencoded', { body: new URLSearchParams({ 'List-Unsubscribe': 'One-Click' }) }],
    ['multipart', { body: multipart }],
    ['webmail', { body: 'List-Unsubscribe=One-Click', headers: elsewhere }],
  ])('a mail program’s one-click POST (%s) unsubscribes, and succeeds again', async (kind, request) => {
    const { email } = await addSubscriber(site, { email: `${kind}@example.org` });
    await addAnnouncement(site, { notify: true });
    const { headerLines } = await site.mail.arrivalAt(email);
    const [, link] = /<(.+)>/.exec(headerLines.find(({ key }) => key === 'list-unsubscribe').line);

    expect((await site.visitor.get(link)).text).toContain('<form');
    await site.visitor.send('HEAD', link);
    expect(await statusOf(email)).toBe('subscribed');

    for (const { status, text } of [await press(link, request), await press(link, request)])
      expect([status, text]).toEqual([200, expect.stringContaining('You are unsubscribed')]);
    expect(await statusOf(email)).toBe('unsubscribed');
  });

  test('another site may not post the other forms', async () => {
    const link = await linkFor('guarded@example.org');

    expect((await press(link, { headers: elsewhere })).status).toBe(403);
  });

  test('no old link brings back someone who left, but a new one does', async () => {
    const { confirm, change, leave } = await subscribe('dov@example.org');
    await press(leave);

    expect((await press(confirm)).status).toBe(404);
    expect((await press(change, { body: new URLSearchParams({ 'topics:meetings': 'on' }) })).status).toBe(
      409,
    );
    expect(await statusOf('dov@example.org')).toBe('unsubscribed');

    await subscribe('dov@example.org');
    expect(await statusOf('dov@example.org')).toBe('subscribed');
  });
});

describe('links', () => {
  test('their pages are neither kept nor indexed, and no token is stored', async () => {
    const links = await subscribe('suki@example.org');

    for (const link of Object.values(links)) {
      const { headers, text } = await site.visitor.get(link);
      expect(headers.get('Cache-Control')).toBe('private, no-store');
      expect(headers.get('X-Robots-Tag')).toBe('noindex');
      expect(text).not.toContain('rel="canonical"');
    }
    expect(await everythingIn(site, ['content', 'runtime'])).not.toContain(getToken(links.confirm));
  });

  test.each(['confirm', 'change', 'unsubscribe'])(
    'a wrong link to %s says that it does not work',
    async (page) => {
      for (const query of ['', '?token=wrong', '?token=%00']) {
        const { status, text } = await site.visitor.get(`/subscription/${page}${query}`);
        expect([status, text]).toEqual([404, expect.stringContaining('This link no longer works')]);
      }
      const body = new URLSearchParams({ 'topics:meetings': 'on' });
      expect((await press(`/subscription/${page}?token=wrong`, { body })).status).toBe(404);
    },
  );

  test('they stop working when the board changes the address', async () => {
    const { change } = await subscribe('old@example.org');
    const { id } = await residentWith(site, 'old@example.org');
    await site.board.put(`/api/admin/subscribers/${id}`, { email: 'new@example.org' });

    expect((await site.visitor.get(change)).status).toBe(404);
  });
});
