import { badInput, contactDetails } from '@cairn/contracts';
import { isDuplicate, queryRows, write, type Caller, type Database } from '@cairn/runtime';
import { rememberReplaced } from '../lots/replaced-details';
import { listResidentLots, mergeTies } from '../lots/resident-ties';
import { splitPhones } from '../subscriber-imports/people';
import type { SubscriberHooks } from '../subscribers/hooks';
import { openDraft } from '../subscribers/open-draft';
import { saveDraft } from '../subscribers/save-draft';
import { pickChoices, presentSubscriber } from '../subscribers/subscribers.presenter';
import { subscribers, type SubscriberRow } from '../subscribers/subscribers.table';
import { LINKS } from '../subscribers/subscription-links';
import { REQUESTS } from '../subscribers/subscription-requests';

interface Reference {
  table: string;
  column: string;
}

/** From the catalog, so that a new table is carried over without being listed. */
const listReferences = (database: Database) =>
  queryRows<Reference>(
    database,
    `select nspname || '.' || relname as "table", attname as "column" from pg_constraint
      join pg_class on pg_class.oid = conrelid
      join pg_namespace on pg_namespace.oid = relnamespace
      join pg_attribute on attrelid = conrelid and attnum = conkey[1]
      where confrelid = ?::regclass order by 1`,
    [subscribers.name],
  );

/** Where only one row is allowed, as in the directory, the duplicate's stays behind and is deleted with them. */
async function moveRows(transaction: Database, { table, column }: Reference, from: string, to: string) {
  async function tryMove(where: object) {
    try {
      await transaction.transaction(async (savepoint) =>
        savepoint(table)
          .where(where)
          .update({ [column]: to }),
      );
      return true;
    } catch (error) {
      if (isDuplicate(error)) return false;
      throw error;
    }
  }
  if (await tryMove({ [column]: from })) return;
  for (const ctid of await transaction(table).where(column, from).forUpdate().pluck<string[]>('ctid'))
    await tryMove({ ctid });
}

function mergeDetails(kept: SubscriberRow, other: SubscriberRow): Partial<SubscriberRow> {
  const numbers = [kept, other].flatMap(({ phone, otherPhone }) =>
    [phone ?? [], otherPhone?.split(', ') ?? []].flat(),
  );
  const { email, status, isConfirmed } = other;
  return {
    name: kept.name ?? other.name,
    address: kept.address ?? other.address,
    propertyAddress: kept.propertyAddress ?? other.propertyAddress,
    textNumber: kept.textNumber ?? other.textNumber,
    isLandline: (kept.textNumber ? kept : other).isLandline,
    unusableEmail: kept.unusableEmail ?? other.unusableEmail,
    ...contactDetails.safeParse(splitPhones(numbers)).data,
    ...(!kept.email && email && { email, status, isConfirmed, ...pickChoices(other) }),
  };
}

/** The resident keeps their own details, and gains what they lack and everything that was the duplicate's. */
export function mergeResidents(
  database: Database,
  caller: Caller,
  { id, duplicateId }: { id: string; duplicateId: string },
  { subscriberDependents }: SubscriberHooks,
) {
  if (id === duplicateId) throw badInput({ duplicateId: 'Choose a different resident as the duplicate' });
  return write(database, caller, async (writer) => {
    const { transaction } = writer;
    await transaction(subscribers.name).whereIn('id', [id, duplicateId]).orderBy('id').forUpdate();
    const kept = await writer.lock(subscribers, { id });
    const other = await writer.lock(subscribers, { id: duplicateId });
    const draft = await openDraft(writer, [id, duplicateId]);
    draft.remove(duplicateId);
    const merged = draft.put(id, mergeDetails(kept, other));

    await mergeTies(writer, id, duplicateId);
    for (const { beforeMerge } of subscriberDependents) await beforeMerge?.(transaction, id, duplicateId);
    // The links in earlier mail belong to the address that they were sent to.
    const hasTheirMailbox = merged.email === other.email && merged.status !== 'shared';
    for (const reference of await listReferences(transaction))
      if (hasTheirMailbox || ![LINKS, REQUESTS].includes(reference.table))
        await moveRows(transaction, reference, duplicateId, id);
    await saveDraft(writer, draft);
    await rememberReplaced(transaction, 'subscriberId', [{ before: other, after: merged }]);
    return presentSubscriber(merged, (await listResidentLots(transaction, [id]))(id));
  });
}
