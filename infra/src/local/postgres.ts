import { chmod, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { describeError, SetupError } from '@cairn/runtime';
import pg from 'pg';
import { stopOrphan } from './pid-file';
import { changeOwner, postgresAccount } from './postgres-account';
import { createCluster, readCluster, ROLE, findAccessiblePath, type PostgresSetup } from './postgres-cluster';
import { obtainPostgres } from './postgres-program';
import type { Progress } from './progress';
import { supervise, type RunningServer } from './supervise';

const DATABASE = 'cairn';

const SETTINGS = [
  'listen_addresses=127.0.0.1',
  'unix_socket_directories=',
  'max_connections=100',
  'shared_buffers=32MB',
  'max_wal_size=256MB',
  'min_wal_size=32MB',
  // Compiling queries loads LLVM into each connection, and helps none of ours.
  'jit=off',
  'timezone=UTC',
  'log_checkpoints=off',
  // Keeps what residents wrote out of the log.
  'log_min_error_statement=panic',
  'log_error_verbosity=terse',
];

const toServerUrl = (port: number, password: string) => `postgres://${ROLE}:${password}@127.0.0.1:${port}`;

/** The private Postgres of the site that is running in this folder, if one is. */
export async function runningPostgresUrl(dataDir: string) {
  const folder = join(dataDir, 'postgres');
  try {
    const [pid, , , port] = (await readFile(join(folder, 'cluster', 'postmaster.pid'), 'utf8')).split('\n');
    // The file outlives a crash. Signal 0 only checks that the process exists.
    process.kill(Number(pid), 0);
    const server = toServerUrl(Number(port), (await readCluster(folder))?.password ?? '');
    await ensureDatabase(server);
    return `${server}/${DATABASE}`;
  } catch {
    return undefined;
  }
}

/** Finds or installs what Postgres needs, which may prompt the operator. */
export async function setUpPostgres(dataDir: string, progress: Progress): Promise<PostgresSetup> {
  const folder = join(dataDir, 'postgres');
  const cluster = await readCluster(folder);
  const account = await postgresAccount(progress);
  const programs = await obtainPostgres(cluster?.major, account, progress);
  return { folder, programs, account, logFile: `${folder}.log`, pidFile: `${folder}.pid` };
}

export async function startPostgres(setup: PostgresSetup, progress: Progress): Promise<RunningServer> {
  const { folder, programs, account, logFile, pidFile } = setup;
  await stopOrphan(pidFile, progress.signal);
  const password = (await readCluster(folder))?.password ?? (await createCluster(setup, progress));
  await changeOwner(folder, account);
  // A copy may have come back with looser permissions, which Postgres refuses.
  await Promise.all([folder, join(folder, 'cluster')].map((path) => chmod(path, 0o700)));

  const { port, stop } = await supervise(
    {
      name: 'Postgres',
      pidFile,
      async prepare(port) {
        // Postgres would trust a stale file whose pid has been reused. Its shared memory still stops a second server
        // from opening the same files.
        await rm(join(folder, 'cluster', 'postmaster.pid'), { force: true });
        const { path, lend } = findAccessiblePath(folder, account);
        const args = ['-D', `${path}/cluster`, '-p', `${port}`, ...SETTINGS.flatMap((line) => ['-c', line])];
        return { program: join(programs, 'postgres'), args, logFile, account, lend };
      },
      async recover(output, failures) {
        // The connections of a killed server take a moment to notice and leave.
        const lingering = output.includes('pre-existing shared memory block') && failures < 120;
        if (lingering) await sleep(250);
        return lingering;
      },
    },
    progress,
  );

  const server = toServerUrl(port, password);
  try {
    await ensureDatabase(server);
  } catch (error) {
    await stop();
    throw new SetupError(`Postgres started but cannot be used: ${describeError(error)}. See ${logFile}.`);
  }
  return { url: `${server}/${DATABASE}`, stop };
}

async function ensureDatabase(server: string) {
  const client = new pg.Client({ connectionString: `${server}/postgres`, connectionTimeoutMillis: 30_000 });
  // A lost connection also fails the query in flight, which is where it gets reported.
  client.on('error', () => {});
  try {
    await client.connect();
    const { rowCount } = await client.query('select from pg_database where datname = $1', [DATABASE]);
    if (!rowCount) await client.query(`create database ${DATABASE}`);
  } finally {
    await client.end();
  }
}
