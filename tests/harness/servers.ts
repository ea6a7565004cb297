import { existsSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { homedir, tmpdir } from 'node:os';
import { join } from 'node:path';
import { startPrivateServers } from '@cairn/infra/local/private-servers';
import { Redis } from 'ioredis';
import pg from 'pg';

const DOCKER_SOCKETS = ['/var/run/docker.sock', join(homedir(), '.docker/run/docker.sock')];

async function dockerAnswers() {
  if (!process.env.DOCKER_HOST && !DOCKER_SOCKETS.some((socket) => existsSync(socket))) return false;
  const { getContainerRuntimeClient } = await import('testcontainers');
  return getContainerRuntimeClient().then(
    () => true,
    () => false,
  );
}

async function inContainers(say) {
  say('Starting Postgres and Redis in containers.');
  const { GenericContainer, Wait } = await import('testcontainers');
  const password = crypto.randomUUID();
  const [postgres, redis] = await Promise.all([
    new GenericContainer('postgres:17-alpine')
      .withEnvironment({ POSTGRES_USER: 'cairn', POSTGRES_PASSWORD: password })
      .withExposedPorts(5432)
      // The image starts the server once to set it up, then again for good.
      .withWaitStrategy(Wait.forLogMessage(/ready to accept connections/, 2))
      .start(),
    new GenericContainer('redis:7-alpine')
      .withCommand(['--requirepass', password])
      .withExposedPorts(6379)
      .start(),
  ]);
  return {
    databaseUrl: `postgres://cairn:${password}@${postgres.getHost()}:${postgres.getMappedPort(5432)}/cairn`,
    redisUrl: `redis://:${password}@${redis.getHost()}:${redis.getMappedPort(6379)}`,
    stop: () => Promise.all([postgres.stop(), redis.stop()]),
  };
}

async function privately(say) {
  const dataDir = await mkdtemp(join(tmpdir(), 'cairn-servers-'));
  const servers = await startPrivateServers({ dataDir, postgres: true, redis: true, say });
  return { ...servers, stop: () => servers.stop().then(() => rm(dataDir, { recursive: true })) };
}

/** These servers hold nothing that must outlive a crash. The fault suite starts its own. */
async function skipDiskWrites({ databaseUrl, redisUrl }) {
  const postgres = new pg.Client(databaseUrl);
  await postgres.connect();
  for (const setting of ['fsync', 'synchronous_commit', 'full_page_writes'])
    await postgres.query(`alter system set ${setting} = off`);
  await postgres.query('select pg_reload_conf()');
  await postgres.end();

  const redis = new Redis(redisUrl);
  await redis.config('SET', 'appendonly', 'no');
  redis.disconnect();
}

/** One real Postgres and one real Redis for the whole run. */
export async function startServers(say) {
  const servers = await ((await dockerAnswers()) ? inContainers(say) : privately(say));
  await skipDiskWrites(servers);
  return servers;
}
