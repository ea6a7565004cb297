import type { NoticeLabel, NoticeReach, NoticeRecipient, Paging } from '@cairn/contracts';
import { countRows, paginate, type Database } from '@cairn/runtime';
import { DELIVERIES, mailable, unmailable, type SubscriberDependent } from '../../people';
import type { NoticeRow } from './meeting-notices.table';

/** Deleting a resident deletes their row here. The notice keeps its own count. */
export const RECIPIENTS = 'content.meeting_notice_recipients';

/** SQL for how to reach someone without email. */
export const PAPER_WAY = `case when address is null then 'none' else 'post' end`;

type Addressee = Omit<NoticeRecipient, 'outcome' | 'outcomeAt' | 'refusal'>;

/** Everyone who would get a notice given now. */
export function selectAddressees(database: Database) {
  const columns = ['id as subscriberId', 'name', 'email', 'address', 'phone'];
  const way = database.raw(`case when status = 'subscribed' then 'email' else ${PAPER_WAY} end as way`);
  const query = database('content.subscribers').whereRaw('(id in (?) or id in (?))', [
    mailable(database, { topic: 'meetings' }).select('id'),
    unmailable(database).select('id'),
  ]);
  return query.select<Addressee[]>(...columns, way);
}

export async function countReach(database: Database, audience: Addressee[]): Promise<NoticeReach> {
  const declined = database('content.subscribers')
    .whereNull('deletedAt')
    .whereRaw(`(status = 'unsubscribed' or status = 'subscribed' and 'meetings' <> all(topics))`);
  const reach = { email: 0, post: 0, none: 0, declined: await countRows(declined) };
  for (const { way } of audience) reach[way] += 1;
  return reach;
}

export function listRecipients(database: Database, { id, mailingId }: NoticeRow, paging: Paging) {
  const query = database({ recipient: RECIPIENTS })
    .leftJoin({ delivery: DELIVERIES }, (join) =>
      join.on('recipientId', 'subscriberId').andOnVal('mailingId', mailingId),
    )
    .where({ noticeId: id })
    .select('recipient.*', 'state as outcome', 'endedAt as outcomeAt', 'refusal')
    .orderByRaw('lower(coalesce(name, email, address)), "subscriberId"');
  return paginate<NoticeRecipient>(query, paging);
}

/** Labels use current addresses, not the ones recorded with the notice. */
export function listLabels(database: Database, { id, mailingId }: NoticeRow, paging: Paging) {
  const refused = database(DELIVERIES).select('recipientId').where({ mailingId, state: 'refused' });
  const unreached = database(RECIPIENTS)
    .select('subscriberId')
    .where({ noticeId: id })
    .whereRaw(`(way <> 'email' or "subscriberId" in (?))`, [refused]);
  const query = database('content.subscribers')
    .select('id as subscriberId', 'name', 'address')
    .whereIn('id', unreached)
    .orderByRaw('lower(coalesce(name, email, address)), id');
  return paginate<NoticeLabel>(query, paging);
}

export const noticeSubscriberDependent: SubscriberDependent = {
  table: { name: RECIPIENTS },
  reason: 'They are on the record of a meeting notice.',
};
