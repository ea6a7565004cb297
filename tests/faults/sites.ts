import { join } from 'node:path';
import { runningPostgresUrl } from '@cairn/infra/local/postgres';
import { createTeardown } from '@cairn/infra/startup/teardown';
import { afterAll, beforeAll } from 'vitest';
import { createClient } from '../harness/client';
import { createReplica, startCluster } from '../harness/cluster';
import { openMailServer } from '../harness/mail';
import { reservePort } from '../harness/ports';
import { nora } from '../harness/site';
import { newFolder, startPostgres, startRedis, startStorage } from './servers';

/** What either form of the site has around it. A proxy is trusted, so that each resident has an address. */
async function surroundings(teardown, hasS3) {
  const mail = await openMailServer();
  teardown.add(mail.stop);
  const storage = hasS3 ? await startStorage(teardown) : undefined;
  const settings = { SMTP_URL: `smtp://127.0.0.1:${mail.port}`, TRUST_PROXY: '1', ...storage?.settings };
  return { mail, storage, settings };
}

/** Each part in a process of its own, with a Postgres and a Redis that a test may stop. */
export async function startApart(teardown, { counts, hasS3, settings: own }) {
  const { settings, ...around } = await surroundings(teardown, hasS3);
  const [postgres, redis] = [await startPostgres(teardown), await startRedis(teardown)];
  const lease = () => ({ DATABASE_URL: postgres.url, REDIS_URL: redis.url, release: () => undefined });
  const cluster = await startCluster(teardown, { counts, settings: { ...settings, ...own }, lease });
  return { ...cluster, ...around, postgres, redis, databaseUrl: () => postgres.url };
}

/** `cairn start`, with its private servers. */
export async function startTogether(teardown, { hasS3, heapMegabytes, certificateFile } = {}) {
  const { settings, ...around } = await surroundings(teardown, hasS3);
  const folder = await newFolder(teardown);
  const dataDir = join(folder, 'data');
  const { HOME, CI, CAIRN_CACHE_DIR, XDG_CACHE_HOME } = process.env;
  const env = {
    ...{ HOME, CI, CAIRN_CACHE_DIR, XDG_CACHE_HOME },
    ...settings,
    HOST: '127.0.0.1',
    PORT: String(await reservePort()),
    DATA_DIR: dataDir,
    ADMIN_EMAIL: nora.email,
    ADMIN_PASSWORD: nora.password,
    ...(certificateFile && { NODE_EXTRA_CA_CERTS: certificateFile }),
    ...(heapMegabytes && { NODE_OPTIONS: `--max-old-space-size=${heapMegabytes}` }),
  };
  const cairn = createReplica(['start'], env, folder);
  teardown.add(cairn.stop);
  await cairn.start();
  const board = createClient(cairn.url);
  await board.post('/api/login', nora);
  const databaseUrl = () => runningPostgresUrl(dataDir);
  return { ...around, cairn, gateway: [cairn], all: [cairn], board, dataDir, databaseUrl };
}

/** One site lives through all the faults of a file or a `describe`, as a real one would. */
export function useSite(start, options) {
  const site = {};
  const teardown = createTeardown();
  beforeAll(async () => void Object.assign(site, await start(teardown, options)));
  afterAll(teardown.run);
  return site;
}
