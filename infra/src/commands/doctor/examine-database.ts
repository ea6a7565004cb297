import { join } from 'node:path';
import type { Finding } from '@cairn/contracts';
import {
  checkDatabase,
  createLog,
  databaseIsDown,
  withTimeout,
  openDatabase,
  unchecked,
  type Config,
  type Database,
} from '@cairn/runtime';
import { lockDataDir } from '../../local/data-lock';
import { runningPostgresUrl } from '../../local/postgres';
import { readCluster } from '../../local/postgres-cluster';
import { startPrivateServers } from '../../local/private-servers';
import { allSchemas } from '../../startup/migrate-all';

export type OnEnd = (step: () => unknown) => void;

/** Long enough for Postgres to recover from a crash on a slow disk. */
const START_DEADLINE_MS = 30_000;

/** Starts a stopped site's private Postgres temporarily. Never creates, installs or migrates one. */
async function privateUrl(dataDir: string, isRunning: boolean, onEnd: OnEnd) {
  if (isRunning) {
    const url = await withTimeout(runningPostgresUrl(dataDir));
    if (!url) throw new Error('DATABASE_URL is not set, and no private Postgres answers');
    return url;
  }
  if (!(await readCluster(join(dataDir, 'postgres')))) return undefined;
  onEnd(await lockDataDir(dataDir));
  const servers = await startPrivateServers({
    dataDir,
    postgres: true,
    redis: false,
    say: console.error,
    signal: AbortSignal.timeout(START_DEADLINE_MS),
    mayInstall: false,
  });
  onEnd(() => servers.stop());
  return servers.databaseUrl;
}

export async function examineDatabase(
  { databaseUrl, dataDir }: Config,
  isRunning: boolean,
  onEnd: OnEnd,
): Promise<{ finding: Finding; database?: Database }> {
  try {
    const url = databaseUrl ?? (await privateUrl(dataDir, isRunning, onEnd));
    if (!url) return { finding: unchecked('database', 'The first start makes a private Postgres.') };
    const database = openDatabase(url, createLog('silent'));
    onEnd(() => database.destroy());
    const finding = await checkDatabase(database, allSchemas);
    return { finding, database: finding.state === 'ok' ? database : undefined };
  } catch (error) {
    return { finding: databaseIsDown(error) };
  }
}
