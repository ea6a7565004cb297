import { noticeReasons, type NoticeReason, type NoticeWay, type SubscriberStatus } from '@cairn/contracts';
import type { Database } from '@cairn/runtime';
import { getSettings } from '../../core';
import { subscribers } from '../subscribers/subscribers.table';
import { listLapsedIds } from './lapses';
import { presentConsent } from './notice-consents.presenter';
import { newestConsents, type ConsentRow } from './notice-consents.table';

interface Mailbox {
  id: string;
  email: string | null;
  /** Who holds the subscription at this address: they themselves, unless they share it. */
  holderId: string | null;
  status: Exclude<SubscriberStatus, 'shared'> | null;
}

export const selectMailboxes = (database: Database, subscriberIds: string[]) =>
  database({ person: subscribers.name })
    .joinRaw(
      `left join ${subscribers.name} holder on holder.email = person.email and holder.status <> 'shared'`,
    )
    .whereRaw('person.id = any(?)', [subscriberIds])
    .select<Mailbox[]>('person.id', 'person.email', 'holder.id as holderId', 'holder.status');

function explainNoConsent(newest?: ConsentRow): NoticeReason {
  if (!newest || newest.ending === 'replaced') return 'no-consent';
  return newest.ending ?? 'other-address';
}

/** How each person gets notice today, and why, by their id. */
export async function listNoticeWays(database: Database, subscriberIds: string[]) {
  const { isNoticeByPaper } = await getSettings(database);
  const rows = await newestConsents(database, subscriberIds);
  const open = rows.filter(({ ending }) => !ending);
  const lapsed = await listLapsedIds(
    database,
    open.map(({ id }) => id),
  );
  const newest = new Map(rows.toReversed().map((row) => [row.subscriberId, row]));
  const standing = new Map(open.toReversed().map((row) => [`${row.subscriberId} ${row.email}`, row]));

  function findReason({ id, status }: Mailbox, consent?: ConsentRow): NoticeReason {
    if (status !== 'subscribed') return status ?? 'no-email';
    if (!consent) return explainNoConsent(newest.get(id));
    return lapsed.has(consent.id) ? 'failed' : 'consented';
  }

  /** `mailToId` is whom to mail for someone whose consent works, even if that only supplements a letter. */
  const ways = new Map<string, NoticeWay & { mailToId: string | null }>();
  for (const mailbox of await selectMailboxes(database, subscriberIds)) {
    const consent = standing.get(`${mailbox.id} ${mailbox.email}`);
    const own = findReason(mailbox, consent);
    const reasonCode = isNoticeByPaper ? 'paper-for-all' : own;
    ways.set(mailbox.id, {
      way: reasonCode === 'consented' ? 'email' : 'paper',
      reasonCode,
      reason: noticeReasons[reasonCode],
      consent: consent ? presentConsent(consent) : null,
      mailToId: own === 'consented' ? mailbox.holderId : null,
    });
  }
  return ways;
}
