import { createLog, openDatabase, type Config, type Database } from '@cairn/runtime';
import { checkServers } from './check-servers';
import { lockDataDir } from './local/data-lock';
import { runningPostgresUrl } from './local/postgres';
import { startPrivateServers } from './local/private-servers';
import { migrateAll } from './migrate-all';
import { createTeardown } from './teardown';

/** For a command: the site's database, whether the site is running or not. */
export async function withDatabase<Result>(config: Config, work: (database: Database) => Promise<Result>) {
  const { dataDir } = config;
  const log = createLog();
  const teardown = createTeardown();

  async function startPostgres() {
    teardown.add(await lockDataDir(dataDir));
    const servers = await startPrivateServers({ dataDir, postgres: true, redis: false, say: console.error });
    teardown.add(() => servers.stop());
    return servers.databaseUrl as string;
  }

  try {
    await checkServers({ ...config, redisUrl: undefined });
    const url = config.databaseUrl ?? (await runningPostgresUrl(dataDir)) ?? (await startPostgres());
    await migrateAll(url, log);
    const database = openDatabase(url, log, { patient: true });
    teardown.add(() => database.destroy());
    return await work(database);
  } finally {
    await teardown.run();
  }
}
