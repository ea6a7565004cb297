import {
  addUser,
  canSignIn,
  everythingIn,
  ida,
  isSignedIn,
  linkIn,
  getToken,
  useLink,
} from '@cairn/tests/accounts';
import { startTcpProxy } from '@cairn/tests/tcp-proxy';
import { createClient } from '@cairn/tests/client';
import { jobsDone, retryNow } from '@cairn/tests/jobs';
import { siteWithMail } from '@cairn/tests/mail';
import { nora, ownSite } from '@cairn/tests/site';
import { expect, test } from 'vitest';

const JOB = 'password-link.mail';
const ask = (client, email = nora.email, headers = {}) =>
  client.post('/api/password-links', { email }, headers);
const check = async ({ visitor }, link) =>
  (await visitor.post('/api/password-links/check', { token: getToken(link) })).status;
const age = ({ database }, by) =>
  database.raw('update identity.password_links set "expiresAt" = "expiresAt" - ?::interval', [by]);

async function mailedLink({ site, mail }, email = nora.email) {
  await ask(site.visitor, email);
  await jobsDone(site, JOB);
  return linkIn(mail.received.findLast(({ subject }) => subject === 'Choose a new password'));
}

test('a link outlasts a mail filter and a poor password, works once, and ends all that came before', async () => {
  const { site, mail } = await siteWithMail();
  const older = await mailedLink({ site, mail });
  const link = await mailedLink({ site, mail }, ' Nora.Quill@Example.org ');
  const phone = createClient(site.url);

  expect((await site.visitor.get(link)).text).toContain('Choose a new password');
  expect((await useLink(phone, link, 'short')).body.fields).toHaveProperty('password');
  expect([await isSignedIn(site.board), await check(site, older)]).toEqual([true, 200]);

  expect((await useLink(phone, link, 'a brand new password')).status).toBe(200);
  expect([await isSignedIn(phone), await isSignedIn(site.board)]).toEqual([true, false]);
  expect([await check(site, link), await check(site, older)]).toEqual([404, 404]);
  expect(await canSignIn(site, nora)).toBe(false);
  expect(await canSignIn(site, { ...nora, password: 'a brand new password' })).toBe(true);
});

test('a link ends after six hours, or with a new password, a new email or the account', async () => {
  const { site, mail } = await siteWithMail();
  const path = `/api/admin/users/${(await addUser(site)).id}`;

  for (const [email, end] of [
    [ida.email, () => age(site, '6 hours')],
    [ida.email, () => site.board.put(path, { password: 'a brand new password' })],
    [ida.email, () => site.board.put(path, { email: 'fern@example.org' })],
    ['fern@example.org', () => site.board.delete(path)],
  ]) {
    const link = await mailedLink({ site, mail }, email);
    expect(await check(site, link)).toBe(200);
    await end();
    expect((await useLink(site.visitor, link)).status).toBe(404);
  }
});

test('asking does the same for a stranger as for a member, without looking at the accounts', async () => {
  const { site, mail } = await siteWithMail();
  const holdUp = await site.database.transaction();
  await holdUp.raw('lock table identity.users in access exclusive mode');
  const answers = [await ask(site.visitor, 'stranger@example.org'), await ask(site.visitor)];
  await holdUp.commit();
  await jobsDone(site, JOB);

  expect(answers).toMatchObject(Array(2).fill({ status: 204, text: '' }));
  expect(mail.received.map(({ envelope }) => envelope.to)).toEqual([[nora.email]]);
  expect(await everythingIn(site, ['identity', 'runtime'])).not.toContain('stranger');
});

test('presses close together mail one link; however many ask, a mailbox gets three, and all of them work', async () => {
  const { site, mail } = await siteWithMail({ settings: { TRUST_PROXY: '1' } });
  const askFrom = (turn) => ask(site.visitor, nora.email, { 'X-Forwarded-For': `203.0.113.${turn}` });
  for (const mailed of [1, 2, 3, 3]) {
    const answers = await Promise.all([1, 2, 3].map(askFrom));
    await jobsDone(site, JOB);
    expect(answers.map(({ status }) => status)).toEqual([204, 204, 204]);
    expect(mail.received).toHaveLength(mailed);
    await age(site, '3 minutes');
  }

  expect(await Promise.all(mail.received.map((one) => check(site, linkIn(one))))).toEqual([200, 200, 200]);

  await age(site, '6 hours');
  expect(await check(site, await mailedLink({ site, mail }))).toBe(200);
});

test('one network address may ask five times in a quarter of an hour', async () => {
  const { visitor } = await ownSite();
  for (let turn = 0; turn < 5; turn += 1) await ask(visitor, `guess${turn}@example.org`);

  expect(await ask(visitor)).toMatchObject({
    status: 429,
    body: { message: 'Too many links have been asked for. Please try again in 15 minutes.' },
  });
});

test('a link asked for while the mail server is down arrives when it is back', async () => {
  const { site, mail } = await siteWithMail();
  await mail.stop();
  expect((await ask(site.visitor)).status).toBe(204);
  await expect.poll(async () => (await site.board.get('/api/admin/mail')).body.pause?.waiting).toBe(1);
  await mail.start();
  await retryNow(site);

  expect(await check(site, linkIn(await mail.arrivalAt(nora.email)))).toBe(200);
});

test('a link is not spent while nobody can be signed in', async () => {
  let proxy;
  const settings = async ({ REDIS_URL }) => ({ REDIS_URL: (proxy = await startTcpProxy(REDIS_URL)).url });
  const { site, mail } = await siteWithMail({ settings });
  const link = await mailedLink({ site, mail });
  proxy.cut();

  expect((await useLink(site.visitor, link)).status).toBe(503);
  expect(await check(site, link)).toBe(200);
});

test('a link has the public address, and its token is not stored, cached or passed on', async () => {
  const settings = { PUBLIC_URL: 'https://marmot.example.org', TRUST_PROXY: '1' };
  const { site, mail } = await siteWithMail({ settings });
  await ask(site.visitor, nora.email, { 'X-Forwarded-Host': 'elsewhere.example.org' });
  const link = new URL(linkIn(await mail.arrivalAt(nora.email)));
  const open = () => site.visitor.get(link.pathname + link.search);

  expect(link.origin).toBe(settings.PUBLIC_URL);
  expect(await everythingIn(site, ['identity', 'runtime'])).not.toContain(getToken(link));
  expect(Object.fromEntries((await open()).headers)).toMatchObject({
    'cache-control': 'private, no-store',
    'referrer-policy': 'strict-origin',
  });
  // No write announces this, so a kept copy would still show the form.
  await age(site, '6 hours');
  expect((await open()).text).toContain('This link no longer works');
});

test('a link that was cut short or mangled is a plain dead end', async () => {
  const { visitor } = await ownSite();

  for (const query of ['', '?token=', '?token=%00', '?token=a&token=b']) {
    const { status, text } = await visitor.get(`/choose-password${query}`);
    expect([status, text]).toEqual([404, expect.stringContaining('This link no longer works')]);
  }
});

test('with no mail server, the page says what to do instead', async () => {
  const { text } = await (await ownSite()).visitor.get('/forgot-password');

  expect(text).toContain('Ask an administrator to give you a new password');
  expect(text).not.toContain('Send Me a Link');
});

test('using a link ends the wait that wrong guesses had earned', async () => {
  const { site, mail } = await siteWithMail();
  for (let guess = 0; guess < 10; guess++) await canSignIn(site, { ...nora, password: 'a wrong guess' });
  expect(await canSignIn(site, nora)).toBe(false);

  await useLink(createClient(site.url), await mailedLink({ site, mail }), 'remembered this time');
  expect(await canSignIn(site, { ...nora, password: 'remembered this time' })).toBe(true);
});
