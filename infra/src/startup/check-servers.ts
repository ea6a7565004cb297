import { queryRedis, findCertificateCure, SetupError, toSentence, type Config } from '@cairn/runtime';
import pg from 'pg';

const DEADLINE_MS = 5000;

async function reachPostgres(url: string) {
  const client = new pg.Client({ connectionString: url, connectionTimeoutMillis: DEADLINE_MS });
  try {
    await client.connect();
    const { rows } = await client.query<{ may: boolean }>(
      `select has_database_privilege(current_database(), 'create') as may`,
    );
    if (!rows[0]?.may) throw new Error('its user may not create schemas in that database');
  } finally {
    await client.end();
  }
}

function throwSettingError(setting: string, error: unknown, cure = ''): never {
  throw new SetupError(`${setting} does not work: ${toSentence(error)} ${cure}`.trim());
}

/** Fails at startup on a wrong address, rather than running a site that half works. */
export async function checkServers({ databaseUrl, redisUrl }: Config) {
  if (databaseUrl)
    await reachPostgres(databaseUrl).catch((error: unknown) =>
      throwSettingError('DATABASE_URL', error, findCertificateCure(error)),
    );
  if (redisUrl)
    await queryRedis(redisUrl, (redis) => redis.ping()).catch((error: unknown) =>
      throwSettingError('REDIS_URL', error),
    );
}
