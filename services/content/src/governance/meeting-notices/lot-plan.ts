import { noticeReasons, type LotReach, type NoticeLot } from '@cairn/contracts';
import type { Database } from '@cairn/runtime';
import { hasZipCode, listNoticeWays, selectMailboxes } from '../../people';
import { groupHouseholds } from '../letters/households';
import { hasAddress, listLotOwners, type LotOwner } from '../letters/lot-owners';

export type PlannedLot = LotOwner &
  Pick<NoticeLot, 'way' | 'reason' | 'consent'> & {
    /** Whose mail goes to their address. For someone who gets a letter, it is only a copy. */
    recipientId: string | null;
  };

/** How each lot would get a notice given now. `subscribedIds` get the mail in any case. */
export async function planLots(database: Database, subscribedIds: string[]): Promise<PlannedLot[]> {
  const owners = await listLotOwners(database);
  const ids = owners.flatMap(({ ownerId }) => ownerId ?? []);
  const ways = await listNoticeWays(database, ids);
  const subscribed = new Set<string | null>(subscribedIds);
  const copies = new Map(
    (await selectMailboxes(database, ids))
      .filter(({ holderId }) => subscribed.has(holderId))
      .map(({ id, holderId }) => [id, holderId]),
  );

  return owners.map((owner) => {
    const id = owner.ownerId ?? '';
    const { way = 'paper', reason = noticeReasons['no-owner'], consent, mailToId } = ways.get(id) ?? {};
    const recipientId = mailToId ?? copies.get(id) ?? null;
    return {
      ...owner,
      // The record outlives the person, so it copies only what it needs.
      email: recipientId && owner.email,
      way,
      reason,
      consent: way === 'email' && consent ? { givenOn: consent.givenOn, source: consent.source } : null,
      recipientId,
    };
  });
}

const countLots = (entries: PlannedLot[]) => new Set(entries.map(({ lotId }) => lotId)).size;

export function countLotReach(planned: PlannedLot[]): LotReach {
  const emailed = planned.filter(({ way }) => way === 'email');
  const onPaper = planned.filter(({ way }) => way === 'paper');
  const addressed = onPaper.filter(hasAddress);
  const households = groupHouseholds(addressed);
  const reached = countLots([...emailed, ...addressed]);
  const both = countLots(emailed) + countLots(addressed) - reached;
  return {
    total: countLots(planned),
    email: countLots(emailed) - both,
    paper: countLots(addressed) - both,
    both,
    none: countLots(planned) - reached,
    letters: households.length,
    withoutZipCode: households.filter((all) => !all.some(({ address }) => hasZipCode(address))).length,
    reasons: [...new Set(onPaper.map(({ reason }) => reason))]
      .map((reason) => ({ reason, lots: countLots(onPaper.filter((entry) => entry.reason === reason)) }))
      .sort((one, other) => other.lots - one.lots),
    unaddressed: [...new Set(onPaper.filter(({ address }) => !address).map(({ lotNumber }) => lotNumber))],
  };
}
