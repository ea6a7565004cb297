import { ApiError } from '@cairn/contracts';
import { inBatches, isDuplicate, type Database, type Writer } from '@cairn/runtime';
import { listLeavers } from '../subscribers/leavers';
import { createListDraft, type ListDraft } from '../subscribers/list-draft';
import { saveDraft } from '../subscribers/save-draft';
import { subscribers, type SubscriberRow } from '../subscribers/subscribers.table';

const staleListError = () =>
  new ApiError(409, 'The list changed meanwhile, so nothing was saved. Please try again');

/** Residents with no email have no unique key, so concurrent imports could add them twice. */
export async function refuseSecondImport(transaction: Database) {
  const { rows } = await transaction.raw<{ rows: [{ isFree: boolean }] }>(
    `select pg_try_advisory_xact_lock(hashtext('resident import')) as "isFree"`,
  );
  if (!rows[0].isFree)
    throw new ApiError(409, 'Another import is under way. Please try again when it has ended');
}

/** Takes no locks, so residents can still subscribe and unsubscribe meanwhile. */
export async function draftWholeList(transaction: Database) {
  const list = await transaction<SubscriberRow>(subscribers.name).orderBy(['createdAt', 'id']);
  return { list, draft: createListDraft(list, await listLeavers(transaction)) };
}

/** Refuses if any row that the draft relies on has changed since it was read. */
export async function saveWholeList(writer: Writer, list: SubscriberRow[], draft: ListDraft) {
  const saved = [...draft.listRemoved(), ...draft.listRevisions().map(({ after }) => after)];
  const keys = new Set(saved.flatMap(({ id, email }) => (email ? [id, email] : id)));
  await inBatches(
    list.filter(({ id, email }) => keys.has(id) || keys.has(email ?? '')),
    async (rows) => {
      const seenAt = new Map(rows.map(({ id, updatedAt }) => [id, updatedAt]));
      const now = await writer
        .transaction<SubscriberRow>(subscribers.name)
        .whereRaw('id = any(?)', [[...seenAt.keys()]])
        .forNoKeyUpdate()
        .select('id', 'updatedAt');
      if (now.filter(({ id, updatedAt }) => seenAt.get(id) === updatedAt).length < rows.length)
        throw staleListError();
    },
  );
  await saveDraft(writer, draft).catch((error: unknown) => {
    throw isDuplicate(error) ? staleListError() : error;
  });
}
