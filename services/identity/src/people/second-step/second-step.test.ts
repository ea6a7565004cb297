import { routes } from '@cairn/contracts';
import {
  everythingIn,
  ida,
  isSignedIn,
  signInDevice,
  signInWith,
  useLink,
  canSignIn,
} from '@cairn/tests/accounts';
import { createClient } from '@cairn/tests/client';
import { siteWithMail } from '@cairn/tests/mail';
import { addAuthenticator, beginSignIn, showCode } from '@cairn/tests/second-step';
import { nora, ownSite, startTwin, useSite } from '@cairn/tests/site';
import { describe, expect, test } from 'vitest';
import { issueLink } from '../../core/link-tokens';
import { createRescue } from '../rescue/rescue';
import { findWait } from './sign-in.store';

const OWN = '/api/user/second-step';
const POLICY = '/api/admin/sign-in-policy';
const again = { currentPassword: ida.password };
const statusOf = async (client) => (await client.get(OWN)).body;
const wrongCode = (key) => showCode(key, 1000);

async function withApp(site, access = 'board') {
  const laptop = await signInWith(site, access);
  return { laptop, account: laptop.account, ...(await addAuthenticator(laptop)) };
}

test('the wait after wrong codes starts at the fifth, and doubles up to a day', () => {
  expect([4, 5, 6, 9, 2000].map((count) => findWait(count) / 60_000)).toEqual([0, 2, 4, 32, 1440]);
});

describe('on one site', () => {
  const site = useSite();

  test('with an app, the password alone signs nobody in, and earlier sign-ins end', async () => {
    const laptop = await signInWith(site, 'editor');
    const earlier = await signInDevice(site, laptop.account);
    const { key } = await addAuthenticator(laptop);
    const phone = await beginSignIn(site, laptop.account);

    expect(await Promise.all([laptop, earlier, phone].map(isSignedIn))).toEqual([true, false, false]);
    expect((await phone.give(showCode(key, 1).replace(/^.../, '$& '))).body.hasSecondStep).toBe(true);
    expect(await isSignedIn(phone)).toBe(true);
  });

  test('a setup counts only with the right code, once, and for the account that began it', async () => {
    const [laptop, other] = [await signInWith(site, 'board'), await signInWith(site, 'board')];
    const { token, authenticator } = (
      await laptop.post(`${OWN}/setups`, { ...again, method: 'authenticator' })
    ).body;
    const finish = (client, code = showCode(authenticator.key)) =>
      client.post(`${OWN}/methods`, { token, code });

    expect((await finish(laptop, wrongCode(authenticator.key))).status).toBe(400);
    expect((await finish(other)).status).toBe(409);
    expect((await site.visitor.post('/api/login/second-step', { token, code: '1' })).status).toBe(404);
    expect(await canSignIn(site, laptop.account)).toBe(true);
    const { body } = await finish(laptop);
    expect(body).toEqual(routes[`POST ${OWN}/methods`].response.parse(body));
    expect((await finish(laptop)).status).toBe(409);
  });

  test('every change needs the current password', async () => {
    const { laptop } = await withApp(site, 'admin');
    const before = await statusOf(laptop);
    const guess = { currentPassword: 'a guess', method: 'authenticator', isRequired: true };
    const answers = [
      await laptop.post(`${OWN}/setups`, guess),
      await laptop.post(`${OWN}/methods/${before.methods[0].id}/remove`, guess),
      await laptop.post(`${OWN}/recovery-codes`, guess),
      await laptop.post(`/api/admin/users/${(await withApp(site)).account.id}/second-step/clear`, guess),
      await laptop.put(POLICY, guess),
    ];

    for (const { body } of answers)
      expect(body.fields).toEqual({ currentPassword: 'That is not your current password' });
    expect(await statusOf(laptop)).toEqual(before);
  });

  test('a code works once, even from two devices at the same moment', async () => {
    const { account, key, spentCode, recoveryCodes } = await withApp(site);
    expect((await (await beginSignIn(site, account)).give(spentCode)).body.message).toMatch(
      /already been used/,
    );

    for (const code of [showCode(key, 1), recoveryCodes[0].toUpperCase()]) {
      const devices = [await beginSignIn(site, account), await beginSignIn(site, account)];
      const answers = await Promise.all(devices.map((device) => device.give(code)));
      expect(answers.map(({ status }) => status).sort()).toEqual([200, 400]);
    }
  });

  test('a half-done sign-in ends with its use, its time or a new password', async () => {
    const { laptop, account, recoveryCodes } = await withApp(site);
    const used = await beginSignIn(site, account);
    await used.give(recoveryCodes[0]);
    expect((await used.give(recoveryCodes[1])).status).toBe(404);

    const late = await beginSignIn(site, account);
    await site.database('identity.challenges').update({ expiresAt: new Date(0) });
    expect((await late.give(recoveryCodes[1])).status).toBe(404);

    const thief = await beginSignIn(site, account);
    await laptop.put('/api/user/password', { ...again, password: 'a brand new password' });
    expect((await thief.give(recoveryCodes[1])).status).toBe(404);
  });

  test('a burst of guesses gets five tries, a new sign-in gets no more, and a recovery code still works', async () => {
    const { account, key, recoveryCodes } = await withApp(site);
    const guesser = await beginSignIn(site, account);
    const answers = await Promise.all(Array.from({ length: 8 }, () => guesser.give(wrongCode(key))));
    const owner = await beginSignIn(site, account);

    expect(answers.map(({ status }) => status).sort()).toEqual([400, 400, 400, 400, 400, 429, 429, 429]);
    expect((await owner.give(showCode(key, 1))).body.message).toMatch(
      /^Too many wrong codes.*in \d+ minutes/,
    );
    expect((await owner.give(recoveryCodes[0])).status).toBe(200);
    expect((await (await beginSignIn(site, account)).give(showCode(key, 1))).status).toBe(200);
  });

  test('a password link leads to the second step, and not past it', async () => {
    const { account, key } = await withApp(site);
    const phone = createClient(site.url);
    const { status, body } = await useLink(
      phone,
      await issueLink(site.database, site.url, { userId: account.id }),
    );

    expect([status, await isSignedIn(phone)]).toEqual([401, false]);
    await phone.post('/api/login/second-step', { token: body.secondStepToken, code: showCode(key, 1) });
    expect(await isSignedIn(phone)).toBe(true);
  });

  test('the code step works with no script', async () => {
    const { account, key } = await withApp(site);
    const phone = createClient(site.url);
    const submit = (path, fields) => phone.send('POST', path, { body: new URLSearchParams(fields) });
    const { email, password } = account;
    const step = (await submit('/login', { email, password, next: '/admin/events' })).headers.get('Location');
    const hidden = Object.fromEntries(new URL(step, site.url).searchParams);

    expect((await phone.get(step)).text).toContain('The six digits in your authenticator app');
    expect((await submit(step, { ...hidden, code: wrongCode(key) })).text).toContain('That is not the code');
    expect((await submit(step, { ...hidden, code: showCode(key, 1) })).headers.get('Location')).toBe(
      '/admin/events',
    );
    expect(await isSignedIn(phone)).toBe(true);
  });

  test('no key, code or token can be read from the database', async () => {
    const { account, key, recoveryCodes } = await withApp(site);
    const { token } = await beginSignIn(site, account);
    const stored = await everythingIn(site, ['identity', 'runtime']);

    for (const secret of [key, token, recoveryCodes[0], recoveryCodes[0].replaceAll('-', '')])
      expect(stored).not.toContain(secret);
  });

  test('under another SECRET the app stops working, the step is still asked for, and a recovery code passes it', async () => {
    const { account, key, recoveryCodes } = await withApp(site);
    const moved = await startTwin(site, { SECRET: crypto.randomUUID() });
    await moved.stopWorkers();
    const phone = await beginSignIn(moved, account);

    expect((await phone.give(showCode(key, 1))).body.message).toMatch(/no authenticator app that works/);
    expect((await phone.give(recoveryCodes[0])).status).toBe(200);
    expect(await statusOf(phone)).toMatchObject({ methods: [{ isUsable: false }], recoveryCodesLeft: 9 });
  });

  test('new recovery codes and a new app each end the old, and removing the last method ends the step', async () => {
    const { laptop, account, key, recoveryCodes } = await withApp(site);
    const [newCode] = (await laptop.post(`${OWN}/recovery-codes`, again)).body.recoveryCodes;
    await addAuthenticator(laptop);
    const phone = await beginSignIn(site, account);
    for (const old of [recoveryCodes[0], showCode(key, 1)]) expect((await phone.give(old)).status).toBe(400);
    expect((await phone.give(newCode)).status).toBe(200);

    await laptop.post(`${OWN}/methods/${(await statusOf(laptop)).methods[0].id}/remove`, again);
    expect(await statusOf(laptop)).toMatchObject({ methods: [], recoveryCodesLeft: 0 });
    expect([await isSignedIn(phone), await canSignIn(site, account)]).toEqual([false, true]);
  });

  test('nobody removes another account’s method, and a site at an IP address offers no passkeys', async () => {
    const [owner, { laptop }] = [await withApp(site), await withApp(site)];
    const [{ id }] = (await statusOf(owner.laptop)).methods;

    expect((await laptop.post(`${OWN}/methods/${id}/remove`, again)).status).toBe(404);
    expect((await laptop.post(`${OWN}/setups`, { ...again, method: 'passkey' })).status).toBe(409);
  });

  test.each([
    [
      'an administrator',
      ({ id }) =>
        site.board.post(`/api/admin/users/${id}/second-step/clear`, { currentPassword: nora.password }),
    ],
    ['the operator', ({ email }) => createRescue(site.database, site.url).reset(email)],
  ])('when %s clears a second step, the lost phone is out and the password is enough', async (_, clear) => {
    const { laptop, account } = await withApp(site);
    await clear(account);

    expect(await isSignedIn(laptop)).toBe(false);
    expect(await statusOf(await signInDevice(site, account))).toMatchObject({
      methods: [],
      recoveryCodesLeft: 0,
    });
  });
});

test('once it is required, an account without it can only set it up, and no administrator is shut out', async () => {
  const site = await ownSite();
  const member = await signInWith(site, 'board');
  const asNora = { currentPassword: nora.password };
  const require = () => site.board.put(POLICY, { ...asNora, isRequired: true });
  expect((await require()).body.message).toBe('Set up your own second step first, under My Account');
  await addAuthenticator(site.board, nora.password);
  expect((await require()).status).toBe(204);

  expect((await member.get('/api/user')).body).toMatchObject({
    needsSecondStep: true,
    permissions: ['own-account'],
  });
  expect((await member.get('/api/admin/alerts')).status).toBe(403);
  await addAuthenticator(member);
  expect((await member.get('/api/admin/alerts')).status).toBe(200);

  const [{ id }] = (await statusOf(site.board)).methods;
  expect((await site.board.post(`${OWN}/methods/${id}/remove`, asNora)).status).toBe(409);
  expect((await site.board.get('/api/admin/history?kind=sign-in-policy')).body).toMatchObject([
    { actorName: 'Nora Quill' },
  ]);
});

test('the owner is mailed about a new method, a run of wrong codes and a used recovery code', async () => {
  const { site, mail } = await siteWithMail();
  const { key, recoveryCodes } = await addAuthenticator(site.board, nora.password);
  const phone = await beginSignIn(site, nora);
  for (let count = 0; count < 5; count += 1) await phone.give(wrongCode(key));
  await phone.give(recoveryCodes[0]);

  await expect
    .poll(() => mail.received.map(({ subject }) => subject).sort())
    .toEqual([
      'A recovery code was used to sign in to your account',
      'An authenticator app was added to your account',
      'Someone is guessing the code for your account',
    ]);
});
