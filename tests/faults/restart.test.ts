import { rename } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { addAlert } from '../harness/alerts';
import { createClient } from '../harness/client';
import { createReplica } from '../harness/cluster';
import { reservePort } from '../harness/ports';
import { startApart, startTogether, useSite } from './sites';

/** Starts a stopped process that cannot reach Postgres, and then has `mend` bring Postgres back. */
async function expectLastStatus(replica, mend) {
  const visitor = createClient(replica.url);
  const read = (path) => visitor.get(path, { Accept: 'text/html' }).catch(() => ({}));
  const printed = replica.output.length;
  const starting = replica.start().catch((error) => error);
  await expect.poll(() => replica.output.slice(printed)).toContain('Waiting for');

  const { status, text, headers } = await read('/status');
  expect([status, headers?.has('Age')]).toEqual([200, true]);
  expect(text).toMatch(/saved copy from a moment ago.*Avalanche on the pass/s);
  expect(await read('/')).toMatchObject({ status: 503, text: expect.stringContaining('href="/status"') });

  await mend();
  expect(await starting).toBeUndefined();
  await expect.poll(async () => (await read('/status')).text).not.toContain('saved copy');
  await expect.poll(async () => (await read('/')).status).toBe(200);
}

describe('restarted while Postgres is down, the last status page is served', () => {
  const site = useSite(startApart, {});

  test('by a gateway', async () => {
    await addAlert(site, { title: 'Avalanche on the pass' });
    await site.postgres.stop();
    onTestFinished(site.postgres.start);
    await site.gateway[0].stop();

    await expectLastStatus(site.gateway[0], site.postgres.start);
  });

  test('by the whole site in one process, with Redis down too', async () => {
    await addAlert(site, { title: 'Avalanche on the pass' });
    await Promise.all(site.all.map((replica) => replica.stop()));
    await Promise.all([site.postgres.stop(), site.redis.stop()]);
    const cairn = createReplica(['start'], { ...site.env, PORT: String(await reservePort()) }, site.dataDir);
    onTestFinished(cairn.kill);

    await expectLastStatus(cairn, site.postgres.start);
  });
});

describe('restarted when its own Postgres will not start', () => {
  const site = useSite(startTogether);

  test('the site serves the last status page, and goes on trying', async () => {
    await addAlert(site, { title: 'Avalanche on the pass' });
    await site.cairn.stop();
    const settings = join(site.dataDir, 'postgres/cluster/postgresql.conf');
    await rename(settings, `${settings}.away`);

    await expectLastStatus(site.cairn, () => rename(`${settings}.away`, settings));
  });
});
