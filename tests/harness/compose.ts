import { execFile } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { mkdir, mkdtemp, rm } from 'node:fs/promises';
import { devNull, tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { createTeardown } from '@cairn/infra/startup/teardown';
import { onTestFinished } from 'vitest';
import { createReplica } from './cluster';
import { reservePort } from './ports';
import { programFor } from './programs';
import { startProxy } from './proxy';
import { distDir } from './site';
import { leaseStores } from './stores';

export const root = fileURLToPath(new URL('../..', import.meta.url));

export const SECRETS = {
  SECRET: 'a secret that is at least thirty-two characters long',
  POSTGRES_PASSWORD: 'for-postgres',
  REDIS_PASSWORD: 'for-redis',
};

/** What `docker-compose config` makes of the file, given the example settings with these filled in. */
export async function resolveCompose(context, settings) {
  const program = await programFor(context, 'docker-compose');
  const words = ['--env-file', 'infra/docker/example.env', 'config', '--format', 'json'];
  const { stdout } = await promisify(execFile)(program, words, { cwd: root, env: settings });
  return JSON.parse(stdout);
}

/**
 * Two of each part, from the file's own commands and settings, behind Caddy with the file's Caddyfile.
 * A loopback address stands in for each container and a folder for each volume. Postgres and Redis are the run's.
 */
export async function composeUp(context, settings) {
  const port = await reservePort();
  const { services } = await resolveCompose(context, {
    ...SECRETS,
    DOMAIN: `localhost:${port}`,
    ...settings,
  });
  const parts = Object.keys(services).filter((name) => services[name].image === 'cairn');

  const teardown = createTeardown();
  onTestFinished(teardown.run);
  const { release, ...stores } = await leaseStores();
  teardown.add(release);
  const folder = await mkdtemp(join(tmpdir(), 'cairn-compose-'));
  teardown.add(() => rm(folder, { recursive: true }));

  const network = `127.${randomInt(1, 255)}.${randomInt(255)}`;
  const listAddresses = (name) => [1, 2].map((number) => `${network}.${parts.indexOf(name) * 10 + number}`);

  function expandAddress(url) {
    const { hostname, port } = new URL(url);
    return listAddresses(hostname).map((address) => `http://${address}:${port}`);
  }

  // Outside its volumes a container can write nothing.
  async function folderFor(path, volumes = []) {
    const volume = volumes.find(({ target }) => target === path);
    if (!volume) return join(devNull, path);
    await mkdir(join(folder, volume.source), { recursive: true });
    return join(folder, volume.source);
  }

  async function createReplicas(name) {
    const { command, environment, volumes } = services[name];
    const env = { ...environment, ...stores };
    for (const key of ['CONTENT_URL', 'DOCUMENTS_URL', 'IDENTITY_URL'])
      env[key] = expandAddress(env[key]).join();
    for (const key of ['DATA_DIR', 'BACKUP_DIR']) env[key] = await folderFor(env[key], volumes);
    return listAddresses(name).map((HOST) =>
      createReplica(command, { ...env, HOST, METRICS_HOST: HOST }, folder),
    );
  }

  const replicas = {};
  for (const name of parts) replicas[name] = await createReplicas(name);
  const all = Object.values(replicas).flat();
  teardown.add(() => Promise.all(all.map((replica) => replica.kill())));
  teardown.add(await startProxy(context, services.proxy, { gateway: listAddresses('gateway') }, folder));
  await Promise.all(all.map((replica) => replica.start()));

  /** As `docker compose run`. */
  function run(name, ...words) {
    const command = [join(distDir, 'server/cairn.cjs'), ...words];
    return promisify(execFile)(process.execPath, command, { cwd: folder, env: replicas[name][0].env });
  }
  return { services, replicas, run, url: services.gateway.environment.PUBLIC_URL };
}
