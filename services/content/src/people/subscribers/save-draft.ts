import { inBatches, type Writer } from '@cairn/runtime';
import { rememberLeavers } from './leavers';
import type { ListDraft } from './list-draft';
import { subscribers } from './subscribers.table';
import { forgetLinks, moveLinks } from './subscription-links';
import { closeRequests } from './subscription-requests';
import { adoptConfirmedNumbers } from './text-consent';

/** Saves a draft, whose rows the caller has locked. */
export async function saveDraft({ transaction, saveAll }: Writer, draft: ListDraft) {
  const revisions = draft.listRevisions();
  const removed = draft.listRemoved();
  const moved = revisions.flatMap(({ before, after }) =>
    before?.email && before.email !== after.email ? before : [],
  );
  const newHolders = revisions.filter(
    ({ before, after }) => before?.status === 'shared' && after.status !== 'shared',
  );

  // Links in earlier mail belong to the address: they pass to its new holder, or are deleted.
  for (const { before, after } of newHolders)
    if (before?.email === after.email && after.email) await moveLinks(transaction, after.email, after.id);
  await inBatches(moved, async (rows) => {
    const ids = rows.map(({ id }) => id);
    await forgetLinks(transaction, ids);
    await closeRequests(transaction, ...ids);
    // Frees each address first, since another row of this save may take it.
    await transaction(subscribers.name).whereIn('id', ids).update({ email: null, status: 'no-email' });
  });

  // Residents skip the Trash. History records only who deleted one, and when.
  const deletedAt = new Date().toISOString();
  await saveAll(
    subscribers,
    removed.map((before) => ({ before, after: { ...before, deletedAt } })),
  );
  await inBatches(removed, (rows) =>
    transaction(subscribers.name)
      .whereIn(
        'id',
        rows.map(({ id }) => id),
      )
      .delete(),
  );

  await adoptConfirmedNumbers(transaction, revisions);
  await saveAll(subscribers, revisions);
  await inBatches([...draft.newLeavers], (hashes) => rememberLeavers(transaction, hashes));
}
