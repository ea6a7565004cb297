import { OUTGOING_MAIL, type MailPause } from '@cairn/contracts';
import type { Database } from './database';

/** One row, which the workers keep. Its `reason` is null unless sending is paused. */
export const MAIL_SENDER = 'runtime.mail_sender';

export const waitingMail = (database: Database) =>
  database('runtime.outbox').where({ finishedAt: null, gaveUpAt: null }).whereIn('type', OUTGOING_MAIL);

/** Also null when no mail is waiting, since nothing would then detect that the fault is over. */
export async function findMailPause(database: Database): Promise<MailPause | null> {
  const pause = await database(MAIL_SENDER)
    .whereNotNull('reason')
    .first<Omit<MailPause, 'waiting' | 'urgent'> | undefined>('pausedAt as since', 'fault', 'reason');
  if (!pause) return null;
  const counts = await waitingMail(database).first<Pick<MailPause, 'waiting' | 'urgent'>>(
    database.raw(`coalesce(sum("mailCount"), 0) as waiting,
      coalesce(sum("mailCount") filter (where type = 'emergency.mail'), 0) as urgent`),
  );
  return counts.waiting > 0 ? { ...pause, ...counts } : null;
}
