import { openRedis, type Runtime, type SendMail } from '@cairn/runtime';

/** Longer than a job is tried for. */
const KEPT_SECONDS = 2 * 86_400;

/**
 * Notes in Redis each mail that the server has taken. If Postgres is away when a job wants to record
 * that, the job runs again, and this note is what keeps the mail from going twice.
 */
export async function rememberSentMail({ config, log }: Runtime, send: SendMail) {
  const redis = await openRedis(config.redisUrl, log);

  const sendMail: SendMail = async (mail) => {
    const key = `sent:${mail.id}`;
    if (await redis.exists(key).catch(() => false)) return { state: 'sent' };
    const outcome = await send(mail);
    if (outcome.state === 'sent') await redis.set(key, '', 'EX', KEPT_SECONDS).catch(() => undefined);
    return outcome;
  };

  return { sendMail, close: () => redis.disconnect() };
}
