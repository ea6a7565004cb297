import type { Writer } from '@cairn/runtime';
import { listLeavers } from './leavers';
import { createListDraft } from './list-draft';
import { subscribers, type SubscriberRow } from './subscribers.table';

/** Locks a resident, and everyone at their email and at the one that they are being given. */
export async function openDraft({ transaction, lock }: Writer, id?: string, email?: string | null) {
  const row = id === undefined ? undefined : await lock(subscribers, { id });
  const emails = [row?.email, email].filter((one) => typeof one === 'string');
  const rows = await transaction<SubscriberRow>(subscribers.name)
    .whereIn('email', emails)
    .orWhere({ id: id ?? '' })
    .orderBy(['createdAt', 'id'])
    .forUpdate();
  return createListDraft(rows, await listLeavers(transaction, emails));
}
