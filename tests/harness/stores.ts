import { migrateAll } from '@cairn/infra/startup/migrate-all';
import { createLog, openDatabase } from '@cairn/runtime';
import { Redis } from 'ioredis';
import pg from 'pg';
import { inject, onTestFinished } from 'vitest';

const withPath = (url, path) => Object.assign(new URL(url), { pathname: `/${path}` }).href;

const TEMPLATE = 'migrated';

async function onServer(work) {
  const client = new pg.Client(inject('servers').databaseUrl);
  await client.connect();
  await work(client).finally(() => client.end());
}

let template;
/** Runs the migrations once for the whole run. The lock makes the other workers wait for it. */
const prepareTemplate = () =>
  (template ??= onServer(async (client) => {
    await client.query('select pg_advisory_lock(1)');
    if ((await client.query('select from pg_database where datname = $1', [TEMPLATE])).rowCount) return;
    await client.query(`create database ${TEMPLATE}`);
    await migrateAll(withPath(inject('servers').databaseUrl, TEMPLATE), createLog('silent'));
  }));

/** A database and an empty numbered Redis database, on the run's shared servers. The first is empty unless `isMigrated`. */
export async function leaseStores({ isMigrated = false } = {}) {
  const { databaseUrl, redisUrl } = inject('servers');
  const name = `test_${crypto.randomUUID().replaceAll('-', '')}`;
  if (isMigrated) await prepareTemplate();
  await onServer((client) =>
    client.query(`create database ${name} template ${isMigrated ? TEMPLATE : 'template1'}`),
  );

  const leases = new Redis(redisUrl);
  let number = 1;
  while (!(await leases.set(`lease:${number}`, name, 'NX'))) number += 1;
  await leases.multi().select(number).flushdb().select(0).exec();

  return {
    DATABASE_URL: withPath(databaseUrl, name),
    REDIS_URL: withPath(redisUrl, number),
    async release() {
      await onServer((client) => client.query(`drop database ${name} with (force)`));
      await leases.del(`lease:${number}`);
      leases.disconnect();
    },
  };
}

/** Empty stores with no site on them, for this one test. */
export async function ownStores(options) {
  const { DATABASE_URL: databaseUrl, REDIS_URL: redisUrl, release } = await leaseStores(options);
  const log = createLog('silent');
  const database = openDatabase(databaseUrl, log);
  onTestFinished(() => database.destroy().then(release));
  return { config: { databaseUrl, redisUrl }, database, log };
}

export async function wipeRedis({ config }) {
  const redis = new Redis(config.redisUrl);
  await redis.flushdb().finally(() => redis.disconnect());
}
