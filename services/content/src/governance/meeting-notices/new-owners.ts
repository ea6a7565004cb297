import { groupBy, type Database } from '@cairn/runtime';
import { events } from '../../calendar';
import { listLotOwners } from '../letters/lot-owners';
import { NOTICE_LOTS } from './lot-record';
import type { NoticeRow } from './meeting-notices.table';

const REASON = 'Entered as an owner after notice was given';

export const selectComingEvents = (database: Database) =>
  database(events.name).select('id').whereRaw('"endsAt" > now()');

/** While the meeting is to come, the entries to add for today's owners whom a lot's record does not have. */
export async function planNewOwners(database: Database, { id, eventId, reach }: NoticeRow) {
  if (
    !reach.lots ||
    !(await selectComingEvents(database)
      .where({ id: eventId ?? '' })
      .first())
  )
    return [];
  const entries = await database(NOTICE_LOTS)
    .where({ noticeId: id })
    .orderBy('position')
    .select<{ lotId: string; ownerId: string | null; position: number }[]>('lotId', 'ownerId', 'position');
  const byLot = groupBy(entries, ({ lotId }) => lotId);
  return (await listLotOwners(database)).flatMap((owner) => {
    const recorded = byLot.get(owner.lotId) ?? [];
    const position = recorded.at(-1)?.position;
    if (position === undefined || !owner.ownerId || recorded.some(({ ownerId }) => ownerId === owner.ownerId))
      return [];
    return { ...owner, noticeId: id, position, email: null, way: 'paper', reason: REASON, isLate: true };
  });
}
