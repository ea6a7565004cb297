import { groupBy, hashToken, inBatches, type Database } from '@cairn/runtime';
import { toAddressKey, toStreetKey, toWords } from './address-keys';

/** Hashes of what corrections and merges have replaced, so that an old roster does not bring it back. */
const REPLACED = 'content.replaced_details';

const exact = (value: string) => [value.toLowerCase()];
const phoneKeys = (value: string) => value.split(', ').map((one) => one.replace(/\D/g, '').slice(-10));

const KEYS = {
  name: (value: string) => [toWords(value).sort().join(' ')],
  email: exact,
  unusableEmail: exact,
  // A file may leave out the town.
  address: (value: string) => [toAddressKey(value), toStreetKey(value)],
  phone: phoneKeys,
  otherPhone: phoneKeys,
  number: exact,
  parcel: (value: string) => [
    value
      .toLowerCase()
      .replace(/[\s.-]/g, '')
      .replace(/^0+/, ''),
  ],
  neighbourhood: exact,
  weight: exact,
};
export type Detail = keyof typeof KEYS;
type Details = { id: string } & Partial<Record<Detail, string | null>>;
type Owner = 'subscriberId' | 'lotId';

const listHashes = (detail: Detail, value?: string | null) =>
  (value ? KEYS[detail](value) : []).filter(Boolean).map((key) => hashToken(`${detail}|${key}`));

/** Remembers, for each `after`, the details of `before` that it does not have. In a merge, `before` is the duplicate. */
export function rememberReplaced(
  transaction: Database,
  owner: Owner,
  revisions: { before?: Details; after: Details }[],
) {
  const rows = revisions.flatMap(({ before, after }) =>
    (Object.keys(KEYS) as Detail[])
      .filter((detail) => before?.[detail] !== after[detail])
      .flatMap((detail) => listHashes(detail, before?.[detail]))
      .map((hash) => ({ [owner]: after.id, hash })),
  );
  return inBatches(rows, (batch) => transaction(REPLACED).insert(batch).onConflict().ignore());
}

/** A merged lot passes on what it had replaced. A merged resident's rows move with all their others. */
export const inheritReplaced = (transaction: Database, lotId: string, duplicateId: string) =>
  transaction.raw(
    `insert into ${REPLACED} ("lotId", hash) select ?, hash from ${REPLACED} where "lotId" = ? on conflict do nothing`,
    [lotId, duplicateId],
  );

export async function loadReplaced(database: Database, owner: Owner) {
  const rows = await database(REPLACED)
    .whereNotNull(owner)
    .select<{ id: string; hash: string }[]>(`${owner} as id`, 'hash');
  const byHash = groupBy(rows, ({ hash }) => hash);
  const byId = groupBy(rows, ({ id }) => id);
  return {
    /** Those who once had this value. */
    listIds: (detail: Detail, value: string | null) =>
      rows.length === 0
        ? []
        : [
            ...new Set(
              listHashes(detail, value).flatMap((hash) => byHash.get(hash)?.map(({ id }) => id) ?? []),
            ),
          ],

    /** Whether the row once had this value, and no longer does. */
    has(row: Details, detail: Detail, value?: string | null) {
      const former = byId.get(row.id);
      if (!former) return false;
      const current = listHashes(detail, row[detail]);
      return listHashes(detail, value).some(
        (hash) => !current.includes(hash) && former.some((one) => one.hash === hash),
      );
    },
  };
}

export type Replaced = Awaited<ReturnType<typeof loadReplaced>>;
