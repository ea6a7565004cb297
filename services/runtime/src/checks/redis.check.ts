import { Redis } from 'ioredis';
import { check, type Verdict } from './check';

const DOWN: Verdict = {
  state: 'failure',
  summary: 'Nobody can sign in, and email is held back. Residents can still read the site and write to you.',
  cure: 'Start Redis, or correct REDIS_URL. For the private server, read redis.log in DATA_DIR.',
};
const MAY_EVICT: Verdict = {
  state: 'warning',
  summary: 'When the server is busy, people may be signed out and email may be late.',
  cure: 'Set "maxmemory-policy noeviction" in redis.conf, and restart Redis.',
};
const OK: Verdict = { state: 'ok', summary: 'Board members can sign in and stay signed in.' };

/** Uses a new connection, because only a fresh attempt reports why Redis is unreachable. */
export async function queryRedis<Answer>(url: string, ask: (redis: Redis) => Promise<Answer>) {
  const redis = new Redis(url, { connectTimeout: 4000, commandTimeout: 4000, retryStrategy: () => null });
  // The command's own error says only that the connection closed.
  const failure = new Promise<never>((_, reject) => redis.on('error', reject));
  return Promise.race([failure, ask(redis)]).finally(() => redis.disconnect());
}

export const checkRedis = (url: string) =>
  check('redis', DOWN, async () => {
    // Hosted servers often forbid CONFIG, but not INFO.
    const info = await queryRedis(url, (redis) => redis.info());
    const getInfoValue = (name: string) => new RegExp(`^${name}:(\\S+)`, 'm').exec(info)?.[1] ?? 'not given';
    const policy = getInfoValue('maxmemory_policy');
    const detail = `Redis ${getInfoValue('redis_version')} answers. Its eviction policy is ${policy}.`;
    return { ...(policy === 'noeviction' ? OK : MAY_EVICT), detail };
  });
