import type { NoticeLot } from '@cairn/contracts';
import { inBatches, type Database } from '@cairn/runtime';
import { DELIVERIES, HAS_FAILED, listNoticeWays } from '../../people';
import type { PlannedLot } from './lot-plan';
import type { NoticeRow } from './meeting-notices.table';

/** One row for each owner of each lot. It copies their details, and outlives both. */
export const NOTICE_LOTS = 'content.meeting_notice_lots';

export type LotEntry = PlannedLot &
  Pick<NoticeLot, 'id' | 'run' | 'outcome' | 'outcomeAt' | 'refusal' | 'isLate'> & {
    hasFailed: boolean | null;
  };

export const saveLotRecord = (transaction: Database, noticeId: string, planned: PlannedLot[]) =>
  inBatches(
    planned.map((entry, position) => ({ ...entry, noticeId, position })),
    (batch) => transaction(NOTICE_LOTS).insert(batch),
  );

export const selectLotEntries = (database: Database, { id, mailingId }: NoticeRow) =>
  database({ entry: NOTICE_LOTS })
    .leftJoin({ delivery: DELIVERIES }, (join) =>
      join.on('delivery.recipientId', 'entry.recipientId').andOnVal('mailingId', mailingId),
    )
    .where({ noticeId: id })
    .orderBy(['position', 'isLate', 'entry.name', 'entry.id'])
    .select<LotEntry[]>(
      'entry.*',
      'state as outcome',
      'endedAt as outcomeAt',
      'refusal',
      database.raw(`${HAS_FAILED} as "hasFailed"`),
    );

export const isMailWaiting = ({ way, outcome, hasFailed }: LotEntry) =>
  way === 'email' && outcome === 'waiting' && !hasFailed;

export const wasEmailed = ({ way, outcome }: LotEntry) => way === 'email' && outcome === 'sent';

/** As a mail goes, turns to paper for anyone whose consent or address changed while it waited. */
export async function recheckConsents(
  database: Database,
  noticeId: string,
  id: string,
  email: string | null,
) {
  const entries = await database<LotEntry>(NOTICE_LOTS)
    .where({ recipientId: id })
    .where('noticeId', noticeId);
  const consenting = entries.flatMap(({ way, ownerId }) => (way === 'email' && ownerId) || []);
  const ways = consenting.length > 0 ? await listNoticeWays(database, consenting) : undefined;
  for (const entry of entries) {
    const now = ways?.get(entry.ownerId ?? '');
    const isElsewhere = entry.email !== email;
    const reason = now?.way === 'paper' ? now.reason : 'Their details changed before the email could go';
    const changes = {
      ...(isElsewhere && { recipientId: null, email: null }),
      ...(entry.way === 'email' &&
        (isElsewhere || now?.mailToId !== id) && { way: 'paper', reason, consent: null }),
    };
    if (Object.keys(changes).length > 0) await database(NOTICE_LOTS).where({ id: entry.id }).update(changes);
  }
}
