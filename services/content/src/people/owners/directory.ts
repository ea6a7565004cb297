import {
  mapPage,
  splitPhoneNumbers,
  type DirectoryEntry,
  type OwnDetails,
  type Paging,
} from '@cairn/contracts';
import { paginate, type CarryOver, type Database } from '@cairn/runtime';
import { selectOwnerIds, tiesOn } from '../lots/lots.table';
import { subscribers } from '../subscribers/subscribers.table';
import { ownerLinks } from './owner-links.table';

type EntryRow = NonNullable<OwnDetails['listing']> & { subscriberId: string };

const ENTRIES = 'content.directory_entries';

export const directoryEntries = (database: Database) => database<EntryRow>(ENTRIES);

export function saveListing(database: Database, subscriberId: string, listing: OwnDetails['listing']) {
  return listing
    ? directoryEntries(database)
        .insert({ ...listing, subscriberId })
        .onConflict('subscriberId')
        .merge()
    : directoryEntries(database).where({ subscriberId }).delete();
}

/** Today's owners who asked to be listed, with only what each chose to show. */
export async function listDirectory(database: Database, paging: Paging) {
  const lots = tiesOn(database)
    .whereRaw(`tie.role = 'owner' and tie."subscriberId" = person.id`)
    .select(
      database.raw(
        `jsonb_agg(jsonb_build_object('number', number, 'address', lot.address) order by content.natural_key(number) collate "C")`,
      ),
    );
  const query = database({ person: subscribers.name })
    .join({ entry: ENTRIES }, 'entry.subscriberId', 'person.id')
    .whereIn('person.id', selectOwnerIds(database))
    .select(
      database.raw(
        `coalesce(name, 'An owner') as name, case when "showsEmail" then email end as email,
          case when "showsPhone" then phone end as phone, ? as lots`,
        [lots],
      ),
    )
    .orderByRaw('lower(name), person.id');
  const page = await paginate<Omit<DirectoryEntry, 'phoneParts'>>(query, paging);
  return mapPage(page, (entry) => ({ ...entry, phoneParts: splitPhoneNumbers(entry.phone ?? '') }));
}

/** After a restore, nobody is listed more fully than they have since chosen, and no ended link or code works again. */
export const carryOverOwnerChoices: CarryOver = async (replaced) => {
  const known = await replaced(subscribers.name).pluck<string[]>('id');
  const entries = await directoryEntries(replaced);
  const codes = await ownerLinks(replaced).where({ purpose: 'code' }).pluck('id');

  return async ({ transaction }) => {
    const listed = await directoryEntries(transaction).whereRaw('"subscriberId" = any(?)', [known]);
    const latest = new Map(entries.map((entry) => [entry.subscriberId, entry]));
    for (const { subscriberId, showsEmail, showsPhone } of listed) {
      const later = latest.get(subscriberId);
      const listing = later && {
        showsEmail: showsEmail && later.showsEmail,
        showsPhone: showsPhone && later.showsPhone,
      };
      await saveListing(transaction, subscriberId, listing ?? null);
    }
    await ownerLinks(transaction)
      .whereRaw(`purpose <> 'code' or "subscriberId" = any(?) and id <> all(?)`, [known, codes])
      .delete();
    return [];
  };
};
