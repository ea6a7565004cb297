import type { Database } from '@cairn/runtime';
import { lots, tiesOn } from '../../people';
import { byLotNumber } from './address-block';
import type { Addressee } from './households';

export interface LotOwner extends Omit<Addressee, 'address'> {
  lotAddress: string | null;
  /** Where a letter goes: the mailing address, or else the lot's. */
  address: string | null;
  email: string | null;
}

/** Each of today's owners of each lot, in the lots' order. A lot with no owner on record is there once. */
export async function listLotOwners(database: Database) {
  const owners = tiesOn(database)
    .join({ person: 'content.subscribers' }, 'person.id', 'tie.subscriberId')
    .where({ 'tie.role': 'owner' })
    .distinctOn('tie.lotId', 'person.id')
    .select('tie.lotId', 'person.id', 'person.name', 'person.email', 'person.address', 'tie.signer');
  const rows = await database({ lot: lots.name })
    .leftJoin(owners.as('owner'), 'owner.lotId', 'lot.id')
    .whereNull('lot.deletedAt')
    .orderBy(['owner.name', 'owner.id'])
    .select<LotOwner[]>(
      'lot.id as lotId',
      'lot.number as lotNumber',
      'lot.address as lotAddress',
      'owner.id as ownerId',
      'name',
      'signer',
      'email',
      database.raw('coalesce(owner.address, lot.address) as address'),
    );
  return rows.sort(byLotNumber);
}

export const hasAddress = <Entry extends { address: string | null }>(
  entry: Entry,
): entry is Entry & { address: string } => entry.address !== null;
