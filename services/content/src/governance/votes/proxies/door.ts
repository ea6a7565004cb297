import { ApiError, type Attendee, type CheckIns, type Turnout } from '@cairn/contracts';
import type { Database } from '@cairn/runtime';
import { countTurnout, measureRoll } from '../counting/quorum';
import { requireState, type VoteRow } from '../roll/votes.table';
import { ATTENDANCE, toLotKey, type LoadedRoll } from './presence';

export const toTurnout = (vote: VoteRow, { roll }: LoadedRoll): Turnout => ({
  ...countTurnout(measureRoll(roll, vote.countsExcluded), vote.quorum),
  disputedProxies: roll.filter(({ proxies }) => proxies.some(({ state }) => state === 'disputed')).length,
});

/** Everyone who may come for a lot: its owners, and the holders of proxies. */
export function listAttendees({ roll, present }: LoadedRoll) {
  const attendees = new Map<string, Attendee>();
  function get(key: string, name: string) {
    const attendee = attendees.get(key) ?? { key, name, lots: [], proxies: [], isPresent: present.has(key) };
    attendees.set(key, attendee);
    return attendee;
  }
  for (const { lotId, number, address, weight, way, excludedBecause, owners } of roll) {
    const lot = {
      lotId,
      number,
      address,
      weight,
      hasVoted: way !== null,
      isExcluded: excludedBecause !== null,
    };
    const unnamed =
      owners.length === 0 || present.has(toLotKey(lotId))
        ? [{ key: toLotKey(lotId), name: `Owner of lot ${number}` }]
        : [];
    for (const { key, name } of [...owners, ...unnamed]) get(key, name).lots.push(lot);
  }
  for (const { lotId, number, proxy } of roll)
    if (proxy)
      get(proxy.holderKey, proxy.holderName).proxies.push({ lotId, lotNumber: number, kind: proxy.kind });
  const collator = new Intl.Collator('en', { numeric: true });
  return [...attendees.values()].sort((a, b) => collator.compare(a.name, b.name));
}

/** The id of the meeting at whose door this vote is. */
export function requireDoor(vote: VoteRow) {
  const { eventId } = requireState(vote, 'open');
  if (!eventId) throw new ApiError(409, 'This vote belongs to no meeting, so it has no door.');
  return eventId;
}

/** A phone that comes back into signal may send changes late, twice or out of order. */
export async function saveCheckIns(transaction: Database, vote: VoteRow, { changes, meetingId }: CheckIns) {
  const eventId = requireDoor(vote);
  if (meetingId && meetingId !== eventId) throw new ApiError(409, 'That meeting has been adjourned.');
  const now = new Date().toISOString();
  const timed = changes.map(({ at = now, ...change }) => ({ ...change, eventId, at: at < now ? at : now }));
  const latest = new Map(
    timed.sort((a, b) => Date.parse(a.at) - Date.parse(b.at)).map((change) => [change.key, change]),
  );
  if (latest.size === 0) return;
  await transaction(ATTENDANCE)
    .insert([...latest.values()].sort((a, b) => (a.key < b.key ? -1 : 1)))
    .onConflict(['eventId', 'key'])
    .merge()
    .whereRaw('attendance.at <= excluded.at');
}
