import { administrator } from '@cairn/contracts';
import { createClient } from '@cairn/tests/client';
import { useSite } from '@cairn/tests/site';
import { expect, test } from 'vitest';
import { CALL_HEADER, signCall } from './signing';

const site = useSite();

const call = { method: 'GET', url: '/api/admin/announcements' };
const caller = {
  ...administrator,
  actor: { id: '1', email: 'ida@example.org', firstName: 'Ida', lastName: 'Fern' },
};
const callContent = (header) =>
  createClient(site.serviceUrls.content).get(call.url, header && { [CALL_HEADER]: header });

test('a service answers a call that the site has signed', async () => {
  expect((await callContent(signCall(site.config.secret, call, caller))).status).toBe(200);
});

test('a service asks for sign-in itself, and does not rely on the gateway', async () => {
  expect((await callContent(signCall(site.config.secret, call, {}))).status).toBe(401);
});

test.each([
  ['is not signed', () => undefined],
  ['has nonsense for a signature', () => 'a.b.c'],
  ['was signed by another site', () => signCall('another secret', call, caller)],
  ['was signed for another address', (secret) => signCall(secret, { ...call, url: '/api/settings' }, caller)],
  ['was signed for another method', (secret) => signCall(secret, { ...call, method: 'POST' }, caller)],
  ['was signed a minute ago', (secret) => signCall(secret, call, caller, Date.now() - 60_000)],
  [
    'had a board member put in after signing',
    (secret) => `${signCall(secret, call, caller).split('.')[0]}.${signCall(secret, call, {}).split('.')[1]}`,
  ],
])('a service refuses a call that %s', async (_, headerFor) => {
  expect(await callContent(headerFor(site.config.secret))).toMatchObject({
    status: 403,
    body: { message: 'This call was not signed by the site' },
  });
});

test.each(['content', 'documents', 'identity'])(
  'anyone may ask whether %s is alive and ready',
  async (name) => {
    const monitor = createClient(site.serviceUrls[name]);

    expect((await monitor.get('/healthz')).body).toEqual({ status: 'ok' });
    expect((await monitor.get('/readyz')).body).toEqual({ status: 'ready' });
  },
);
