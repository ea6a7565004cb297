import { mkdir } from 'node:fs/promises';
import { resolve } from 'node:path';
import { dataFolderError } from './data-folder-error';
import { setUpPostgres, startPostgres } from './postgres';
import type { Progress } from './progress';
import { startRedis } from './redis';
import { obtainRedis } from './redis-program';

interface Options extends Progress {
  dataDir: string;
  postgres: boolean;
  redis: boolean;
}

interface PrivateServers {
  databaseUrl?: string;
  redisUrl?: string;
  stop(): Promise<void>;
}

/**
 * The caller must hold the data folder's lock: any server found running in it is ended as an orphan.
 * `signal` cancels the start, which then rejects with its reason. After that only `stop` ends the servers.
 */
export async function startPrivateServers(options: Options): Promise<PrivateServers> {
  const dataDir = resolve(options.dataDir);
  try {
    return await startAll({ ...options, dataDir });
  } catch (error) {
    options.signal?.throwIfAborted();
    throw dataFolderError(dataDir, error);
  }
}

async function startAll({ dataDir, postgres, redis, ...progress }: Options): Promise<PrivateServers> {
  progress.signal?.throwIfAborted();
  await mkdir(dataDir, { recursive: true, mode: 0o700 });
  // In sequence, since each may prompt the operator.
  const postgresSetup = postgres ? await setUpPostgres(dataDir, progress) : undefined;
  const redisProgram = redis ? await obtainRedis(progress) : undefined;

  const starts = [
    Promise.resolve(postgresSetup && startPostgres(postgresSetup, progress)),
    Promise.resolve(redisProgram ? startRedis(dataDir, redisProgram, progress) : undefined),
  ];
  const started = (await Promise.allSettled(starts)).filter((start) => start.status === 'fulfilled');
  const stop = async () => void (await Promise.all(started.map(async ({ value }) => value?.stop())));
  try {
    const [postgresServer, redisServer] = await Promise.all(starts);
    progress.signal?.throwIfAborted();
    return { databaseUrl: postgresServer?.url, redisUrl: redisServer?.url, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
