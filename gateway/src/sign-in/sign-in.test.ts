import { createClient } from '@cairn/tests/client';
import { nora, useSite } from '@cairn/tests/site';
import { wipeRedis } from '@cairn/tests/stores';
import { beforeEach, describe, expect, test } from 'vitest';

const signIn = (client, changes, headers) => client.post('/api/login', { ...nora, ...changes }, headers);
const isSignedIn = async (client) => (await client.get('/api/user')).status === 200;

async function guess(client, times, changesFor = () => ({}), headersFor = () => ({})) {
  const guesses = Array.from({ length: times }, (_, turn) =>
    signIn(client, { password: 'a wrong guess', ...changesFor(turn) }, headersFor(turn)),
  );
  return (await Promise.all(guesses)).map(({ status }) => status).sort();
}

describe('on a site reached directly', () => {
  const site = useSite();
  let laptop;
  beforeEach(async () => {
    await wipeRedis(site);
    laptop = createClient(site.url);
  });

  test('a board member signs in whatever the capitals and spaces in their email', async () => {
    const { status, body, headers } = await signIn(laptop, { email: ` ${nora.email.toUpperCase()} ` });

    expect(status).toBe(200);
    expect(body).toMatchObject({ email: nora.email, firstName: 'Nora', role: 'board-member' });
    expect((await laptop.get('/api/user')).body).toEqual(body);
    expect(headers.get('Set-Cookie')).toMatch(/; HttpOnly; SameSite=Lax$/);
  });

  test('a wrong password and an unknown email get the same answer, and no cookie', async () => {
    for (const changes of [
      { password: `${nora.password} ` },
      { password: 'a\0b' },
      { email: 'nobody@example.org' },
    ]) {
      expect(await signIn(laptop, changes)).toMatchObject({
        status: 401,
        body: { message: 'Login failed. Please check your credentials.' },
      });
    }
    expect(laptop.cookie).toBe('');
  });

  test('signing out ends that sign-in for good, and leaves the phone signed in', async () => {
    const phone = createClient(site.url);
    await Promise.all([signIn(laptop), signIn(phone)]);
    const { cookie } = laptop;

    expect((await laptop.post('/api/logout')).status).toBe(204);
    expect((await site.visitor.get('/api/user', { Cookie: cookie })).status).toBe(401);
    expect(await isSignedIn(phone)).toBe(true);
  });

  test('signing in again makes the earlier cookie worthless', async () => {
    await signIn(laptop);
    const { cookie } = laptop;
    await signIn(laptop);

    expect(await isSignedIn(laptop)).toBe(true);
    expect((await site.visitor.get('/api/user', { Cookie: cookie })).status).toBe(401);
  });

  test('a change of credentials ends a sign-in on its next request', async () => {
    await signIn(laptop);
    await site.database('identity.users').increment('credentialVersion');

    expect((await laptop.get('/api/user')).status).toBe(401);
  });

  test('a board member whose sign-in has lapsed can sign in again at the first try', async () => {
    await signIn(laptop);
    await wipeRedis(site);
    await signIn(laptop);

    expect(await isSignedIn(laptop)).toBe(true);
  });

  test('ten wrong guesses are all that an address gets, whatever it claims to be', async () => {
    const claims = (turn) => ({ 'X-Forwarded-For': `203.0.113.${turn}` });
    expect(await guess(laptop, 12, undefined, claims)).toEqual([...Array(10).fill(401), 429, 429]);

    const { status, body, headers } = await signIn(laptop);
    expect([status, body.message]).toEqual([
      429,
      'Too many sign-in attempts. Please try again in 15 minutes.',
    ]);
    expect(headers.get('Retry-After')).toMatch(/^\d+$/);
  });

  test('trying many accounts from one address is held back too', async () => {
    const statuses = await guess(laptop, 31, (turn) => ({ email: `member${turn}@example.org` }));

    expect(statuses).toEqual([...Array(30).fill(401), 429]);
  });

  test('getting it right forgives the mistakes before', async () => {
    await guess(laptop, 9);
    await signIn(laptop);

    expect(await guess(laptop, 2)).toEqual([401, 401]);
  });
});

describe('on a site behind a proxy that ends TLS', () => {
  const site = useSite({ settings: { PUBLIC_URL: 'https://marmot.example.org', TRUST_PROXY: '1' } });
  const from = (address) => createClient(site.url, { 'X-Forwarded-For': address });

  test('the cookie is for HTTPS only', async () => {
    const laptop = from('198.51.100.1');

    expect((await signIn(laptop)).headers.get('Set-Cookie')).toContain('; HttpOnly; Secure;');
    expect(await isSignedIn(laptop)).toBe(true);
  });

  test.each([
    ['203.0.113.7', '198.51.100.9, 203.0.113.7', '203.0.113.8'],
    ['2001:db8:0:1::1', '2001:db8:0:1::2', '2001:db8:0:2::1'],
    ['203.0.113.20:50001', '203.0.113.20:50002', '203.0.113.21:50001'],
    ['[2001:db8:0:3::1]:50001', '[2001:db8:0:3::1]:50002', '[2001:db8:0:4::1]:50001'],
  ])(
    'guesses from %s also hold back "%s", but not the board member at %s',
    async (guesser, disguise, elsewhere) => {
      await guess(from(guesser), 10);

      expect((await signIn(from(disguise))).status).toBe(429);
      expect((await signIn(from(elsewhere))).status).toBe(200);
    },
  );
});
