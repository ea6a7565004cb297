import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PART_NAMES } from '@cairn/infra/commands/serve/parts';
import { createTeardown } from '@cairn/infra/startup/teardown';
import { afterAll, beforeAll, onTestFinished, vi } from 'vitest';
import { createClient } from './client';
import { reservePort } from './ports';
import { distDir, nora } from './site';
import { leaseStores } from './stores';

/** `expect.poll` cannot be used in a hook. */
export const until = (isSo) => vi.waitUntil(isSo, { timeout: 80_000, interval: 50 });

/** The built `cairn` command as a process that a test can take away and bring back, at the same address. */
export function createReplica(words, env, cwd, build = distDir) {
  let child;
  let ended = Promise.resolve();
  const isRunning = () => child?.exitCode === null && child.signalCode === null;
  const isReady = () =>
    fetch(`${replica.url}/readyz`).then(
      ({ ok }) => ok,
      () => false,
    );

  const replica = {
    env,
    url: `http://${env.HOST}:${env.PORT}`,
    /** All that it has printed, over every start. */
    output: '',
    pid: () => child.pid,

    /** Resolves once it is ready. */
    async start() {
      if (!isRunning()) {
        const command = [join(build, 'server/cairn.cjs'), ...words];
        child = spawn(process.execPath, command, { cwd, env: { PATH: process.env.PATH, ...env } });
        for (const stream of [child.stdout, child.stderr])
          stream.on('data', (text) => (replica.output += text));
        ended = once(child, 'close').then(([code]) => code);
      }
      await until(() => !isRunning() || isReady());
      if (!isRunning()) throw new Error(`cairn ${words.join(' ')} ended early:\n${replica.output}`);
    },

    /** Resolves with its exit code. */
    stop(signal = 'SIGTERM') {
      child?.kill(signal);
      replica.resume();
      return ended;
    },
    kill: () => replica.stop('SIGKILL'),
    freeze: () => void child.kill('SIGSTOP'),
    resume: () => void child?.kill('SIGCONT'),
    restart: () => replica.stop().then(replica.start),
  };
  return replica;
}

/**
 * Every part as a process of its own, on one data folder. `cluster.content[1]` is the second replica of content.
 * `counts` says how many of each, such as `{ content: 2 }`, and `settings` is as for `ownSite`.
 */
export async function startCluster(teardown, { counts = {}, settings = {}, lease = leaseStores } = {}) {
  const { release, ...stores } = await lease();
  teardown.add(release);
  const dataDir = await mkdtemp(join(tmpdir(), 'cairn-cluster-'));
  teardown.add(() => rm(dataDir, { recursive: true }));

  const ports = {};
  for (const name of PART_NAMES)
    ports[name] = await Promise.all(Array.from({ length: counts[name] ?? 1 }, reservePort));
  const listUrls = (name) => ports[name].map((port) => `http://127.0.0.1:${port}`);
  const [url] = listUrls('gateway');
  const defaults = {
    ...stores,
    HOST: '127.0.0.1',
    PUBLIC_URL: url,
    DATA_DIR: dataDir,
    SECRET: crypto.randomUUID(),
    CONTENT_URL: listUrls('content').join(),
    DOCUMENTS_URL: listUrls('documents').join(),
    IDENTITY_URL: listUrls('identity').join(),
    ADMIN_EMAIL: nora.email,
    ADMIN_PASSWORD: nora.password,
  };
  const env = { ...defaults, ...(typeof settings === 'function' ? await settings(defaults) : settings) };

  const createReplicas = (name) =>
    ports[name].map((port) => createReplica(['serve', name], { ...env, PORT: String(port) }, dataDir));
  const parts = Object.fromEntries(PART_NAMES.map((name) => [name, createReplicas(name)]));
  const all = Object.values(parts).flat();
  teardown.add(() => Promise.all(all.map((replica) => replica.kill())));
  await Promise.all(all.map((replica) => replica.start()));

  const board = createClient(url);
  await until(() => parts.gateway.some(({ output }) => output.includes('the first account')));
  await until(async () => (await board.post('/api/login', nora)).status === 200);
  return { ...parts, all, url, env, stores, dataDir, board, visitor: createClient(url) };
}

/** One cluster for the tests of a file or a `describe`. `board` and `visitor` use the first gateway. */
export function useCluster(options) {
  const cluster = {};
  const teardown = createTeardown();
  beforeAll(async () => void Object.assign(cluster, await startCluster(teardown, options)));
  afterAll(teardown.run);
  return cluster;
}

/** A cluster for this one test. */
export function ownCluster(options) {
  const teardown = createTeardown();
  onTestFinished(teardown.run);
  return startCluster(teardown, options);
}
