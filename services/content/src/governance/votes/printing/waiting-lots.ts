import type { Database } from '@cairn/runtime';
import { listNoticeWays } from '../../../people';
import type { Addressee } from '../../letters/households';
import { listLotOwners } from '../../letters/lot-owners';
import { loadRoll } from '../proxies/presence';
import type { VoteRow } from '../roll/votes.table';

/** The lots that can vote and have not, each with its owners on the roll. An unknown address is empty. */
export async function listWaitingLots(database: Database, vote: VoteRow) {
  const eligible = (await loadRoll(database, vote)).roll.filter((lot) => lot.excludedBecause === null);
  const waiting = eligible.filter(({ votedAt }) => !votedAt);
  const ids = waiting.flatMap(({ owners }) => owners.flatMap(({ subscriberId }) => subscriberId ?? []));
  const ways = await listNoticeWays(database, ids);
  const people = await database('content.subscribers')
    .whereRaw('id = any(?)', [ids])
    .select<{ id: string; address: string | null }[]>('id', 'address');
  const ownAddresses = new Map(people.map(({ id, address }) => [id, address]));
  const today = new Map(
    (await listLotOwners(database)).map((one) => [`${one.lotId} ${one.ownerId}`, one.address]),
  );

  const lots = waiting.map(({ lotId, number, address, weight, owners }) => {
    const lot = { lotId, lotNumber: number, signer: null };
    const named = owners.map(({ subscriberId: ownerId, name }) => ({
      ...lot,
      ownerId,
      name,
      // A seller's letter never goes to the lot, where the buyer would get their code.
      address: (ownerId && (today.get(`${lotId} ${ownerId}`) ?? ownAddresses.get(ownerId))) ?? '',
    }));
    const addressees: Addressee[] =
      named.length > 0 ? named : [{ ...lot, ownerId: null, name: null, address: address ?? '' }];
    const getsEmail = named.some(({ ownerId }) => ways.get(ownerId ?? '')?.way === 'email');
    return { lotId, number, weight, addressees, getsEmail };
  });
  return { lots, isWeighted: new Set(eligible.map(({ weight }) => weight)).size > 1 };
}
export type LotToPrint = Awaited<ReturnType<typeof listWaitingLots>>['lots'][number];
