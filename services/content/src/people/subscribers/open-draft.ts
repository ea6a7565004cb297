import type { Writer } from '@cairn/runtime';
import { listLeavers } from './leavers';
import { createListDraft } from './list-draft';
import { subscribers, type SubscriberRow } from './subscribers.table';

/** Locks these residents, and everyone at their emails and at those that they are being given. */
export async function openDraft(
  { transaction, lock }: Writer,
  ids: string[],
  given: (string | null | undefined)[] = [],
) {
  const own = [];
  for (const id of ids) own.push((await lock(subscribers, { id })).email);
  const emails = [...own, ...given].filter((one) => typeof one === 'string');
  const rows = await transaction<SubscriberRow>(subscribers.name)
    .whereIn('email', emails)
    .orWhereIn('id', ids)
    .orderBy(['createdAt', 'id'])
    .forUpdate();
  return createListDraft(rows, await listLeavers(transaction, emails));
}
