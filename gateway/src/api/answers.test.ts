import { routes } from '@cairn/contracts';
import { clientFor } from '@cairn/tests/owners';
import { requestFor } from '@cairn/tests/route-calls';
import { useSite } from '@cairn/tests/site';
import { expect, test } from 'vitest';

const site = useSite();

// Signing in and out has its own tests, and so has whatever is not JSON.
const answering = Object.entries(routes)
  .filter(([, { access, response, list, stream }]) => access !== 'internal' && !stream && (response ?? list))
  .map(([key]) => key)
  .filter(
    (key) =>
      key.includes(' /api/') &&
      !/^POST \/api\/(login|setup|password-links|owner-links\/use|admin\/messages)/.test(key),
  )
  // These would give the board's account a second step.
  .filter((key) => !/second-step\/(methods|recovery-codes)/.test(key))
  // It needs a bucket, and is tested beside one.
  .filter((key) => key !== 'POST /api/admin/offsite-backups/check')
  // It sends mail, so its answer is checked beside a mail server.
  .filter((key) => key !== 'PUT /api/admin/mail-settings');

test.each(answering)('%s answers what its contract promises, and nothing more', async (key) => {
  const { access, response, list, status = 200 } = routes[key];
  for (const client of access === 'public' ? [site.board, site.visitor] : [await clientFor(site, key)]) {
    const answer = await client.send(...(await requestFor(site, key)));
    expect([answer.status, answer.status === status || answer.body]).toEqual([status, true]);
    // Parsing drops unknown fields, so a field too many shows as a difference.
    expect(answer.body).toEqual((response ?? list.array().min(1)).parse(answer.body));
  }
});
