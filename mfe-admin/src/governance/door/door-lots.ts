import type { Attendee } from '@cairn/contracts';

export type DoorLot = Attendee['lots'][number] & { owners: Attendee[]; holder?: Attendee };

export const PROXY_KINDS = { general: 'general', directed: 'directed', quorum: 'quorum only' };

export const formatLot = (number: string) => (/^lot\s/i.test(number) ? number : `Lot ${number}`);

/** The door's list turned around: each lot by its id, with its owners and the holder of its proxy. */
export function indexLots(attendees: Attendee[]) {
  const lots = new Map<string, DoorLot>();
  for (const owner of attendees)
    for (const lot of owner.lots)
      lots.set(lot.lotId, { ...lot, owners: [...(lots.get(lot.lotId)?.owners ?? []), owner] });
  for (const holder of attendees)
    for (const { lotId } of holder.proxies) {
      const lot = lots.get(lotId);
      if (lot) lot.holder = holder;
    }
  return lots;
}

/** Whether to hand this person a ballot for the lot, as its owner or by a proxy of this kind. */
export function adviseBallot(lot: DoorLot, person: Attendee, proxy?: keyof typeof PROXY_KINDS) {
  if (lot.isExcluded) return { isDue: false, advice: 'Excluded: no ballot' };
  if (lot.hasVoted) return { isDue: false, advice: 'Has voted: no ballot' };
  const owner = lot.owners.find(({ key, isPresent }) => isPresent && key !== person.key);
  if (owner)
    return {
      isDue: false,
      advice: proxy
        ? `${owner.name} is here: no ballot`
        : `Shares one ballot with ${owner.name}, who is here`,
    };
  if (proxy === 'quorum') return { isDue: false, advice: 'No ballot' };
  const holder = !proxy && lot.holder?.isPresent && lot.holder.key !== person.key && lot.holder;
  return {
    isDue: true,
    advice: holder ? `${holder.name} is here with its proxy: get the ballot back from them` : 'Gets a ballot',
  };
}
