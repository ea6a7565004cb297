import { createLog, openDatabase } from '@cairn/runtime';
import { Redis } from 'ioredis';
import pg from 'pg';
import { inject, onTestFinished } from 'vitest';

const withPath = (url, path) => Object.assign(new URL(url), { pathname: `/${path}` }).href;

async function onServer(sql) {
  const client = new pg.Client(inject('servers').databaseUrl);
  await client.connect();
  await client.query(sql).finally(() => client.end());
}

/** An empty database and an empty numbered Redis database, on the run's shared servers. */
export async function leaseStores() {
  const { databaseUrl, redisUrl } = inject('servers');
  const name = `test_${crypto.randomUUID().replaceAll('-', '')}`;
  await onServer(`create database ${name}`);

  const leases = new Redis(redisUrl);
  let number = 1;
  while (!(await leases.set(`lease:${number}`, name, 'NX'))) number += 1;
  await leases.multi().select(number).flushdb().select(0).exec();

  return {
    DATABASE_URL: withPath(databaseUrl, name),
    REDIS_URL: withPath(redisUrl, number),
    async release() {
      await onServer(`drop database ${name} with (force)`);
      await leases.del(`lease:${number}`);
      leases.disconnect();
    },
  };
}

/** Empty stores with no site on them, for this one test. */
export async function ownStores() {
  const { DATABASE_URL: databaseUrl, REDIS_URL: redisUrl, release } = await leaseStores();
  const log = createLog('silent');
  const database = openDatabase(databaseUrl, log);
  onTestFinished(() => database.destroy().then(release));
  return { config: { databaseUrl, redisUrl }, database, log };
}

export async function wipeRedis({ config }) {
  const redis = new Redis(config.redisUrl);
  await redis.flushdb().finally(() => redis.disconnect());
}
