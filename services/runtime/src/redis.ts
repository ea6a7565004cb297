import { Redis, type RedisOptions } from 'ioredis';
import { watchOutage, type Log } from './log';

/** Fails a command at once while Redis is away, where ioredis would queue it for ever. */
const IMPATIENT: RedisOptions = { enableOfflineQueue: false, maxRetriesPerRequest: 0, commandTimeout: 2000 };

/** Resolves once the first attempt to connect has ended, well or badly. It reconnects by itself. */
export async function openRedis(url: string, log: Log, options = IMPATIENT) {
  const outage = watchOutage(log, 'Redis');
  const redis = new Redis(url, {
    connectTimeout: 2000,
    retryStrategy: () => 500,
    lazyConnect: true,
    ...options,
  });
  redis.on('error', outage.down).on('ready', outage.up);
  await redis.connect().catch(outage.down);
  return redis;
}
