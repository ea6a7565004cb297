import { openRedis, type Runtime, type SendMail } from '@cairn/runtime';
import { LRUCache } from 'lru-cache';

/** Longer than a job's retry period. */
const KEPT_SECONDS = 2 * 86_400;

/** Records each sent mail in Redis, so that it is not sent twice if Postgres is down and the job runs again. */
export async function deduplicateMail({ config, log }: Runtime, send: SendMail) {
  const redis = await openRedis(config.redisUrl, log);
  // Redis may be down at the same time.
  const sentHere = new LRUCache<string, true>({ max: 1000, ttl: KEPT_SECONDS * 1000 });

  const sendMail: SendMail = async (mail) => {
    const key = `sent:${mail.id}${mail.bounceCount ? `.${mail.bounceCount}` : ''}`;
    if (sentHere.has(key) || (await redis.exists(key).catch(() => false))) return { state: 'sent' };
    const outcome = await send(mail);
    if (outcome.state !== 'sent') return outcome;
    sentHere.set(key, true);
    await redis.set(key, '', 'EX', KEPT_SECONDS).catch(() => undefined);
    return outcome;
  };

  return { sendMail, close: () => redis.disconnect() };
}
