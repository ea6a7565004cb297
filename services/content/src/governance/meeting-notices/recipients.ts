import type { NoticeLabel, NoticeRecipient, Paging } from '@cairn/contracts';
import { paginate, type Database } from '@cairn/runtime';
import { DELIVERIES, type SubscriberDependent } from '../../people';
import { NOTICE_LOTS } from './lot-record';
import type { NoticeRow } from './meeting-notices.table';

/** Deleting a resident deletes their row here. The notice keeps its own count. */
export const RECIPIENTS = 'content.meeting_notice_recipients';

/** SQL for how to reach someone without email. */
export const PAPER_WAY = `case when address is null then 'none' else 'post' end`;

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
  async beforeMerge(transaction, id, duplicateId) {
    // The kept resident has had the duplicate's notice, and is no new owner.
    await transaction(NOTICE_LOTS).where({ ownerId: duplicateId }).update({ ownerId: id });
    const moved = await transaction(DELIVERIES)
      .where({ recipientId: duplicateId })
      .whereIn(
        'mailingId',
        transaction('content.meeting_notices')
          .whereIn('id', transaction(RECIPIENTS).where({ subscriberId: duplicateId }).select('noticeId'))
          .select('mailingId'),
      )
      .whereNotIn('mailingId', transaction(DELIVERIES).where({ recipientId: id }).select('mailingId'))
      .update({ recipientId: id })
      .returning<{ mailingId: string }[]>('mailingId');
    // An owner who shared the duplicate's email has the same mail on the record of lots.
    const notices = transaction('content.meeting_notices').whereIn(
      'mailingId',
      moved.map(({ mailingId }) => mailingId),
    );
    await transaction(NOTICE_LOTS)
      .where({ recipientId: duplicateId })
      .whereIn('noticeId', notices.select('id'))
      .update({ recipientId: id });
  },
};
