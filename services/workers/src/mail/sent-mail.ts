import { openRedis, type Runtime, type SendMail } from '@cairn/runtime';
import { LRUCache } from 'lru-cache';

/** Longer than a job is tried for. */
const KEPT_SECONDS = 2 * 86_400;

/**
 * Notes in Redis each mail that the server has taken. If Postgres is away when a job wants to record
 * that, the job runs again, and this note is what keeps the mail from going twice.
 */
export async function deduplicateMail({ config, log }: Runtime, send: SendMail) {
  const redis = await openRedis(config.redisUrl, log);
  // Redis may be away at the same time.
  const ownNotes = new LRUCache<string, true>({ max: 1000, ttl: KEPT_SECONDS * 1000 });

  const sendMail: SendMail = async (mail) => {
    const key = `sent:${mail.id}`;
    if (ownNotes.has(key) || (await redis.exists(key).catch(() => false))) return { state: 'sent' };
    const outcome = await send(mail);
    if (outcome.state !== 'sent') return outcome;
    ownNotes.set(key, true);
    await redis.set(key, '', 'EX', KEPT_SECONDS).catch(() => undefined);
    return outcome;
  };

  return { sendMail, close: () => redis.disconnect() };
}
