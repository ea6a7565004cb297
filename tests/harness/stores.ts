import { createLog, openDatabase } from '@cairn/runtime';
import { Redis } from 'ioredis';
import pg from 'pg';
import { inject, onTestFinished, vi } from 'vitest';

const withPath = (url, path) => Object.assign(new URL(url), { pathname: `/${path}` }).href;

async function onServer(work) {
  const client = new pg.Client(inject('servers').databaseUrl);
  await client.connect();
  await work(client).finally(() => client.end());
}

/**
 * A database and an empty numbered Redis database, on the run's shared servers.
 * The first is empty, or a copy of a `template` from `defineTemplate`.
 */
export async function leaseStores({ template } = {}) {
  const { databaseUrl, redisUrl } = inject('servers');
  const name = `test_${crypto.randomUUID().replaceAll('-', '')}`;
  const source = (await template?.()) ?? 'template1';
  await onServer((client) => client.query(`create database ${name} template ${source}`));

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

/** A database that `fill` makes once for the whole run, when a test first needs it. Other workers wait for it. */
export function defineTemplate(name, fill, options) {
  async function create(client) {
    await client.query('select pg_advisory_lock(hashtext($1))', [name]);
    if ((await client.query('select from pg_database where datname = $1', [name])).rowCount) return;
    const { release, ...stores } = await leaseStores(options);
    try {
      await fill(stores);
      await client.query(
        `create database ${name} template ${new URL(stores.DATABASE_URL).pathname.slice(1)}`,
      );
    } finally {
      await release();
    }
  }
  let created;
  return () => (created ??= onServer(create).then(() => name));
}

/** Empty stores with no site on them, for this one test. */
export async function ownStores() {
  const { DATABASE_URL: databaseUrl, REDIS_URL: redisUrl, release } = await leaseStores();
  const log = createLog('silent');
  const database = openDatabase(databaseUrl, log);
  onTestFinished(() => database.destroy().then(release));
  return { config: { databaseUrl, redisUrl }, database, log };
}

/** The SQL that this process sends to Postgres during `work`, through knex or not. */
export async function listStatements(work) {
  const query = vi.spyOn(pg.Client.prototype, 'query');
  try {
    await work();
    return query.mock.calls.map(([statement]) => statement.text ?? statement);
  } finally {
    query.mockRestore();
  }
}

export async function wipeRedis({ config }) {
  const redis = new Redis(config.redisUrl);
  await redis.flushdb().finally(() => redis.disconnect());
}
