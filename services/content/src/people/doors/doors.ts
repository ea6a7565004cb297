import { toLocalDate, type AlertDoor, type DoorFilter } from '@cairn/contracts';
import { groupBy, type Database } from '@cairn/runtime';
import { toStreet, toStreetKey } from '../lots/address-keys';
import { lots, ties as lotTies, tiesOn, type LotRow, type TieRow } from '../lots/lots.table';
import type { Reach } from '../mailings/mailings.store';
import { livingIn } from '../subscribers/audience';
import { subscribers, type SubscriberRow } from '../subscribers/subscribers.table';
import { loadAttempts } from './attempts';

type Place = Pick<AlertDoor, 'id' | 'lotNumber' | 'address' | 'neighbourhood'>;
type Household = Place & { people: (SubscriberRow & { isTenant?: boolean })[] };

const { compare } = new Intl.Collator('en', { numeric: true, sensitivity: 'base' });

/** By neighborhood, then street, then house. Whatever lacks one comes last. */
function inWalkingOrder<Item extends Place>(places: Item[]) {
  const keyed = places.map((place) => {
    const street = toStreetKey(place.address).replace(/^\d+ (\p{L} )?/u, '');
    return { place, keys: [place.neighbourhood, street, place.address, place.lotNumber, place.id] };
  });
  const compareKeys = (a?: string | null, b?: string | null) =>
    a && b ? compare(a, b) : Number(!a) - Number(!b);
  return keyed
    .sort((a, b) => a.keys.reduce((order, key, index) => order || compareKeys(key, b.keys[index]), 0))
    .map(({ place }) => place);
}

/** Each lot there, and each address of the residents who are on no lot. A lot with no neighborhood may be anywhere. */
async function listHouseholds(
  database: Database,
  { neighbourhoods, visibility }: Reach,
): Promise<Household[]> {
  if (visibility === 'board') return [];
  const ties = await tiesOn(database)
    .orderBy(['tie.createdAt', 'tie.id'])
    .select<TieRow[]>('tie.lotId', 'tie.subscriberId', 'tie.role');
  const people = new Map((await database<SubscriberRow>(subscribers.name)).map((row) => [row.id, row]));
  const tiesByLot = groupBy(ties, ({ lotId }) => lotId);
  const onLots = (await database<LotRow>(lots.name).whereNull('deletedAt'))
    .filter(
      ({ neighbourhood }) =>
        !neighbourhood || neighbourhoods.length === 0 || neighbourhoods.includes(neighbourhood),
    )
    .map(({ id, number, address, neighbourhood }) => ({
      id,
      lotNumber: number,
      address,
      neighbourhood,
      people: (tiesByLot.get(id) ?? []).flatMap(({ subscriberId, role }) => {
        const person = people.get(subscriberId ?? '');
        return person && (visibility === 'public' || role === 'owner')
          ? { ...person, isTenant: role === 'tenant' }
          : [];
      }),
    }));
  if (visibility === 'owners') return onLots;

  // A seller's record may still give the house as their address.
  const movedAway = await database(lotTies.name)
    .whereNull('deletedAt')
    .groupBy('subscriberId')
    .havingRaw('bool_and(coalesce("endsOn" <= ?, false))', [toLocalDate(Date.now())])
    .select<Pick<TieRow, 'subscriberId'>[]>('subscriberId');
  const tied = new Set([...ties, ...movedAway].map(({ subscriberId }) => subscriberId));
  const toAddress = (row: SubscriberRow) => row.propertyAddress ?? row.address;
  // Of someone who left the list or never joined it, an email is all that is known.
  const others = (await livingIn(database, neighbourhoods, false).orderBy(['createdAt', 'id'])).filter(
    (row) =>
      !tied.has(row.id) &&
      (!['pending', 'unsubscribed'].includes(row.status) || (row.phone ?? row.otherPhone ?? toAddress(row))),
  );
  const homes = groupBy(others, (row) =>
    /\d/.test(toStreetKey(toAddress(row))) ? toStreetKey(toAddress(row)) : row.id,
  );
  const offLots = [...homes.values()].map((household) => {
    const [first] = household as [SubscriberRow];
    const neighbourhood = first.neighbourhoods.length === 1 ? (first.neighbourhoods[0] ?? null) : null;
    return { id: first.id, lotNumber: null, address: toAddress(first), neighbourhood, people: household };
  });
  return [...onLots, ...offLots];
}

/** Every door that an alert is for, in walking order, with whether any message about this record got through to it. */
export async function listDoors(database: Database, reach: Reach, recordId: string, filter: DoorFilter) {
  const findAttempts = await loadAttempts(database, recordId, filter);
  return inWalkingOrder(await listHouseholds(database, reach)).map(({ people, address, ...place }) => {
    const known = people.map((person) => ({ ...person, ...findAttempts(person) }));
    // Telling a landlord has not told whoever sleeps there.
    const tenants = known.filter(({ isTenant }) => isTenant);
    return {
      ...place,
      address: address && toStreet(address),
      isReached: (tenants.length > 0 ? tenants : known).some(({ isReached }) => isReached),
      people: known.map(({ name, email, phone, otherPhone, isTenant = false, tried }) => ({
        name: name ?? email ?? 'No name',
        isTenant,
        phones: [phone, otherPhone].filter((one) => one !== null),
        tried,
      })),
    };
  });
}
