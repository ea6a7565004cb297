import { toLocalDate } from '@cairn/contracts';
import { groupBy, type Database } from '@cairn/runtime';
import { events, type EventRow } from '../../../calendar';
import { draftRoll, rollOf, selectOwners, type RollRow } from '../roll/roll';
import type { VoteRow } from '../roll/votes.table';
import { loadProxies } from './load-proxies';
import { judgeProxies } from './proxy-states';

/** Who is at a meeting. Its votes share this, and an adjourned meeting starts afresh. */
export const ATTENDANCE = 'content.attendance';

export const toLotKey = (lotId: string) => `lot:${lotId}`;

export const findMeeting = async (database: Database, { eventId }: Pick<VoteRow, 'eventId'>) =>
  eventId ? database<EventRow>(events.name).where({ id: eventId }).first() : undefined;

/** The roll with each lot's owners, proxies and presence: all of it, or only these lots. */
export async function loadRoll(database: Database, vote: VoteRow, lotIds?: string[]) {
  const only = database.raw(lotIds ? '"lotId" = any(?)' : 'true', lotIds ? [lotIds] : []);
  const rows: RollRow[] =
    vote.state === 'draft'
      ? await draftRoll(database, vote)
      : await rollOf(database, vote.id).where(only).orderBy('position');
  const owners = groupBy(
    await selectOwners(database, vote).where(only).orderBy(['name', 'key']),
    ({ lotId }) => lotId,
  );
  const proxiesByLot = await loadProxies(database, vote, only, owners);
  const meeting = await findMeeting(database, vote);
  const present = new Set(
    meeting
      ? await database(ATTENDANCE).where({ eventId: meeting.id, isPresent: true }).pluck<string[]>('key')
      : [],
  );
  const meetingOn = toLocalDate(meeting?.eventDate ?? vote.closesAt);

  const roll = rows.map((row) => {
    const ownedBy = owners.get(row.lotId) ?? [];
    const facts = {
      way: row.way,
      buyers: vote.followsSales ? ownedBy : [],
      meetingOn,
      proxyMonths: vote.proxyMonths,
    };
    const judged = judgeProxies(proxiesByLot.get(row.lotId) ?? [], facts);
    const proxy = judged.find(({ state }) => state === 'valid');
    function findPresence() {
      if (row.excludedBecause !== null) return null;
      if (row.way && row.way !== 'proxy') return 'ballot';
      if ([toLotKey(row.lotId), ...ownedBy.map(({ key }) => key)].some((key) => present.has(key)))
        return 'person';
      return row.way === 'proxy' || (proxy && present.has(proxy.holderKey)) ? 'proxy' : null;
    }
    // Closing the vote stores it.
    const presence: RollRow['presence'] = vote.state === 'open' ? findPresence() : row.presence;
    return { ...row, owners: ownedBy, proxies: judged, proxy, presence };
  });
  return { roll, present, meeting };
}
export type LoadedRoll = Awaited<ReturnType<typeof loadRoll>>;
export type LoadedLot = LoadedRoll['roll'][number];
