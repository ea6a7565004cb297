import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { migrateAll } from '@cairn/infra/startup/migrate-all';
import { startParts } from '@cairn/infra/startup/site';
import { createTeardown } from '@cairn/infra/startup/teardown';
import { createLog, listen, readConfig } from '@cairn/runtime';
import { afterAll, beforeAll, describe, inject, onTestFinished, vi } from 'vitest';
import { createClient } from './client';
import { allJobsDone } from './jobs';
import { defineTemplate, leaseStores } from './stores';

export const distDir = fileURLToPath(new URL('../../dist', import.meta.url));

export const nora = {
  firstName: 'Nora',
  lastName: 'Quill',
  email: 'nora.quill@example.org',
  password: 'larch needles in october',
};

const migrated = defineTemplate('migrated', ({ DATABASE_URL }) =>
  migrateAll(DATABASE_URL, createLog('silent')),
);

/** A site just after set-up, with Nora's account and the jobs of its first start done. */
const setUp = defineTemplate(
  'set_up',
  async (stores) => {
    // The test that asks first may have stopped the clock.
    const stoppedAt = vi.getMockedSystemTime();
    vi.useRealTimers();
    const teardown = createTeardown();
    try {
      const site = await startSite(teardown, { stores, hasAccount: false });
      await site.services.as({})('POST /internal/first-account', { body: nora });
      await allJobsDone(site);
    } finally {
      await teardown.run();
      if (stoppedAt) vi.setSystemTime(stoppedAt);
    }
  },
  { template: migrated },
);

async function leaseFor(teardown, template) {
  const { release, ...stores } = await leaseStores({ template });
  teardown.add(release);
  return stores;
}

/**
 * The whole site in this process, from source, with the built pages.
 * `settings` are environment variables, or a function from the defaults to them.
 */
async function startSite(
  teardown,
  { stores, settings = {}, hasAccount = true, build = distDir, version = '1.2.3' } = {},
) {
  stores ??= await leaseFor(teardown, hasAccount ? setUp : migrated);
  const dataDir = await mkdtemp(join(tmpdir(), 'cairn-site-'));
  teardown.add(() => rm(dataDir, { recursive: true }));

  // The port may have been another test's, whose browser is still asking.
  let handler = (request) => request.destroy();
  const server = await listen((...call) => handler(...call), '127.0.0.1', 0);
  const url = `http://127.0.0.1:${server.port}`;
  const defaults = { ...stores, DATA_DIR: dataDir, PORT: String(server.port), SECRET: crypto.randomUUID() };
  const config = readConfig({
    ...defaults,
    NIGHTLY_BACKUP: 'off',
    // No test may reach a real provider, whatever details it saves.
    TWILIO_API_URL: url,
    PUSH_SERVICE_URL: url,
    ...(typeof settings === 'function' ? await settings(defaults) : settings),
  });
  const parts = await startParts(
    config,
    { distDir: build, version },
    createLog(process.env.LOG ? 'info' : 'silent'),
    { overHttp: process.env.CALLS === 'http' },
  );
  ({ handler } = parts);
  teardown.add(parts.stop);
  teardown.add(server.close);

  const site = {
    ...parts.runtime,
    url,
    serviceUrls: Object.fromEntries(
      Object.entries(parts.locations).map(([name, { urls }]) => [name, urls[0]]),
    ),
    stop: parts.stop,
    stopWorkers: parts.workers.stop,
    visitor: createClient(url),
    board: createClient(url),
  };
  if (hasAccount) await site.board.post('/api/login', nora);
  return site;
}

/** One site for the tests of a file or a `describe`. `board` is signed in as Nora; `visitor` is not. */
export function useSite(options) {
  const site = {};
  const teardown = createTeardown();
  beforeAll(async () => void Object.assign(site, await startSite(teardown, options)));
  afterAll(teardown.run);
  return site;
}

/** A site for this one test. */
export function ownSite(options) {
  const teardown = createTeardown();
  onTestFinished(teardown.run);
  return startSite(teardown, options);
}

const twinOptions = (site, settings) => ({
  stores: {},
  hasAccount: false,
  settings() {
    const { databaseUrl: DATABASE_URL, redisUrl: REDIS_URL, secret: SECRET } = site.config;
    return { DATABASE_URL, REDIS_URL, SECRET, ...settings };
  },
});

/** Another copy of every part on the same database, Redis and secret, for this one test. */
export const startTwin = (site, settings) => ownSite(twinOptions(site, settings));

/** The same for the tests of a file, with the same data folder and public address. */
export function useTwin(site, settings) {
  const options = twinOptions(site, settings);
  return useSite({
    ...options,
    settings: () => ({
      ...options.settings(),
      DATA_DIR: site.config.dataDir,
      PUBLIC_URL: site.url,
      PUSH_SERVICE_URL: site.config.pushServiceUrl,
    }),
  });
}

/** Runs the same tests on a site that keeps its files on disk and on one that keeps them in S3. */
export function describeEachStorage(defineTests) {
  const settings = inject('s3Settings');
  describe('with files on disk', () => defineTests(useSite()));
  describe.skipIf(!settings)('with files in S3', () => defineTests(useSite({ settings })));
}
