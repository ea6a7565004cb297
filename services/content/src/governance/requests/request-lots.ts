import { badInput, type LotDecision } from '@cairn/contracts';
import type { Caller, Database } from '@cairn/runtime';
import { lots, tiesOn } from '../../people';
import { allRequests, type RequestRow } from './requests.table';

/** Undefined and null pass through, so that a lot can be left alone or cleared. */
export async function findLotId(database: Database, number?: string | null) {
  if (!number) return number;
  const lot = await database(lots.name)
    .whereNull('deletedAt')
    .whereRaw('lower(number) in (lower(?), lower(?))', [number, number.replace(/^lot\s+/i, '')])
    .first<{ id: string } | undefined>('id');
  if (!lot) throw badInput({ lotNumber: `The register has no lot “${number}”` });
  return lot.id;
}

/** The ids of the lots that whoever is signed in owns today. */
export const selectOwnLotIds = (database: Database, { ownerIds = [] }: Caller) =>
  tiesOn(database).where({ 'tie.role': 'owner' }).whereIn('tie.subscriberId', ownerIds).distinct('tie.lotId');

/** A sign-in may have ended while the form was open. The request is then taken with no lot. */
export async function chooseOwnLot(database: Database, caller: Caller, lotId?: string | null) {
  const owned = (await selectOwnLotIds(database, caller)) as { lotId: string }[];
  if (lotId === undefined) return owned.length === 1 ? owned[0]?.lotId : undefined;
  return owned.find((lot) => lot.lotId === lotId)?.lotId;
}

/** Today's owners who have this email, each with a lot and their own mailing address. */
export const listOwnersAt = (database: Database, email: string | null) =>
  tiesOn(database)
    .join({ person: 'content.subscribers' }, 'person.id', 'tie.subscriberId')
    .where({ 'tie.role': 'owner', 'person.email': email ?? '' })
    .select<{ lotId: string; number: string; address: string | null }[]>(
      'tie.lotId',
      'lot.number',
      'person.address',
    );

export const decidedRequests = (database: Database) =>
  allRequests(database).whereNotNull('decision').orderByRaw(`decision->>'decidedOn' desc, number desc`);

/** Only the board's own words, so that nothing which a seller wrote reaches a buyer. */
export const presentLotDecision = ({ id, number, lotId, decision }: RequestRow) =>
  ({ ...decision, id, number, lotId }) as LotDecision;
