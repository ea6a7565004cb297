import { Redis, type RedisOptions } from 'ioredis';
import { watchOutage, type Log } from './log';

/** Fails commands at once while Redis is down. By default ioredis queues them forever. */
const FAIL_FAST: RedisOptions = {
  enableOfflineQueue: false,
  maxRetriesPerRequest: 0,
  commandTimeout: 2000,
  // Otherwise a connection that has gone silent is kept, and every later command times out on it.
  socketTimeout: 3000,
};

/** Resolves after the first connection attempt, even a failed one. Reconnects automatically. */
export async function openRedis(url: string, log: Log, options = FAIL_FAST) {
  const outage = watchOutage(log, 'Redis');
  const redis = new Redis(url, {
    connectTimeout: 2000,
    retryStrategy: () => 500,
    ...options,
  });
  redis.on('error', outage.down).on('ready', outage.up);
  // Not `lazyConnect`: BullMQ copies the options, and its copy never recovers from a failed `connect()`.
  await new Promise((resolve) => redis.once('ready', resolve).once('close', resolve));
  return redis;
}
