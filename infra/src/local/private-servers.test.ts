import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Redis } from 'ioredis';
import pg from 'pg';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { startPrivateServers } from './private-servers';

// The first start may have to install the programs.
vi.setConfig({ testTimeout: 60_000, hookTimeout: 600_000 });

let parent: string;
let dataDir: string;
let site: Awaited<ReturnType<typeof start>>;
const said: string[] = [];

function start(overrides: Partial<Parameters<typeof startPrivateServers>[0]> = {}) {
  const say = (line: string) => said.push(line);
  return startPrivateServers({ dataDir, postgres: true, redis: true, say, ...overrides });
}

async function sql(text: string, connectionString = site.databaseUrl) {
  const client = new pg.Client({ connectionString }).on('error', () => {});
  await client.connect();
  return (await client.query(text).finally(() => client.end())).rows;
}

async function redis([command, ...args]: [string, ...string[]], url = site.redisUrl!) {
  const client = new Redis(url, { retryStrategy: () => null }).on('error', () => {});
  return client.call(command, ...args).finally(() => client.disconnect());
}

const pidOf = async (name: string) => Number.parseInt(await readFile(join(dataDir, `${name}.pid`), 'utf8'));

async function expectDataKept() {
  expect(await sql('select name from trails')).toEqual([{ name: 'Écho' }]);
  expect(await redis(['get', 'session'])).toBe('kept');
}

beforeAll(async () => {
  // Like root's home, this folder is closed to the account that Postgres runs as under root.
  parent = await mkdtemp(join(tmpdir(), 'cairn-servers-'));
  const depth = process.platform === 'linux' ? 6 : 1;
  dataDir = join(parent, `the "board's" $site`, ...Array<string>(depth).fill('long name '.repeat(20)));
  await mkdir(join(dataDir, 'postgres.new', 'cluster', 'half-made'), { recursive: true });
  site = await start();
  await sql(`create table trails as select 'Écho' as name`);
  await redis(['set', 'session', 'kept']);
});
afterAll(async () => {
  await site?.stop();
  await rm(parent, { recursive: true });
});

test('Postgres is durable, knows accented capitals and lets the site create databases', async () => {
  await sql('create database another');
  expect(await sql(`select lower('É'), current_setting('fsync') as fsync`)).toEqual([
    { lower: 'é', fsync: 'on' },
  ]);
});

test('neither server admits anyone without the password', async () => {
  const guess = (url = '') => url.replace(/:\w+@/, ':guess@');
  await expect(sql('select', guess(site.databaseUrl))).rejects.toThrow('password authentication failed');
  await expect(redis(['ping'], site.redisUrl!.replace(/:\w+@/, ''))).rejects.toThrow(/NOAUTH|closed/);
  expect(await sql('show unix_socket_directories')).toEqual([{ unix_socket_directories: '' }]);
});

test('a second site runs beside the first, with only the servers it asks for', async () => {
  const other = await start({ dataDir: join(parent, 'other'), postgres: false });
  onTestFinished(other.stop);
  expect(other.databaseUrl).toBeUndefined();
  expect(await redis(['get', 'session'], other.redisUrl)).toBeNull();
  await expectDataKept();
});

test('servers that are killed come back at the same addresses', async () => {
  for (const name of ['postgres', 'redis']) process.kill(await pidOf(name), 'SIGKILL');
  await vi.waitFor(() => expect(said).toContain('Redis stopped unexpectedly. Starting it again.'), 30_000);
  await vi.waitFor(expectDataKept, 30_000);
});

test('the servers stop with the site, and start again despite a stale pid file', async () => {
  const pids = [await pidOf('postgres'), await pidOf('redis')];
  await site.stop();
  for (const pid of pids) expect(() => process.kill(pid, 0)).toThrow('ESRCH');

  await writeFile(join(dataDir, 'postgres/cluster/postmaster.pid'), `${process.ppid}\n`);
  site = await start();
  await expectDataKept();
});

test('damaged Redis files cost the sign-ins but not the start', async () => {
  await site.stop();
  const files = await readdir(join(dataDir, 'redis'), { recursive: true });
  for (const file of files.filter((name) => name.endsWith('.aof'))) {
    await writeFile(join(dataDir, 'redis', file), 'not what Redis wrote\n');
  }
  site = await start();
  expect(await redis(['get', 'session'])).toBeNull();
  expect(said.at(-1)).toContain('Everyone must sign in again');
});

test('a start that is cancelled leaves no server and no half-made database', async () => {
  const fresh = join(parent, 'cancelled');
  const cancel = new AbortController();
  const outcome = start({ dataDir: fresh, signal: cancel.signal }).catch((error: unknown) => error);
  await vi.waitUntil(() => existsSync(join(fresh, 'postgres.new/cluster')), { timeout: 30_000, interval: 5 });
  cancel.abort();
  expect(await outcome).toBe(cancel.signal.reason);
  expect((await readdir(fresh)).filter((name) => /^postgres$|\.(new|pid)$/.test(name))).toEqual([]);
});

test('data from a Postgres that cannot be had is refused, naming the version', async () => {
  const foreign = join(parent, 'foreign');
  await mkdir(join(foreign, 'postgres/cluster'), { recursive: true });
  await writeFile(join(foreign, 'postgres/cluster/PG_VERSION'), '99\n');
  await expect(start({ dataDir: foreign })).rejects.toThrow('password is missing or damaged');

  await writeFile(join(foreign, 'postgres/password'), 'secret');
  for (const name of ['PATH', 'MAMBA_EXE', 'CONDA_EXE']) vi.stubEnv(name, '');
  onTestFinished(() => void vi.unstubAllEnvs());
  await expect(start({ dataDir: foreign })).rejects.toThrow('Postgres 99 (the version that made this data');
});
