import type { Database, Query } from '@cairn/runtime';

/**
 * Recipients not yet queued, several hundred per row. Only the current batch has deliveries and jobs, so
 * starting or stopping a mailing takes constant time.
 */
export const BATCHES = 'content.recipient_batches';
const BATCH_SIZE = 500;

export const selectBatches = (database: Database, mailingId: string) =>
  database(BATCHES).where({ mailingId });

/** Leaves out whoever is in a batch already. */
export function addBatches(transaction: Database, mailingId: string, recipientIds: Query) {
  return transaction.raw(
    `insert into ${BATCHES} ("mailingId", "recipientIds")
      select ?, array_agg(id) from (
        select id, (row_number() over (order by id) - 1) / ${BATCH_SIZE} as batch
        from (? except ?) as added (id)
      ) as numbered group by batch order by batch`,
    [
      mailingId,
      recipientIds,
      selectBatches(transaction, mailingId).select(transaction.raw('unnest("recipientIds")')),
    ],
  );
}

export async function takeBatch(transaction: Database, mailingId: string) {
  const next = selectBatches(transaction, mailingId).where({ state: 'waiting' }).orderBy('id').limit(1);
  const [batch] = await transaction(BATCHES)
    .whereIn('id', next.select('id'))
    .delete()
    .returning<{ recipientIds: string[] }[]>('recipientIds');
  return batch?.recipientIds ?? [];
}

export async function countBatched(database: Database, mailingId: string, state: 'waiting' | 'stopped') {
  const { count } = await selectBatches(database, mailingId)
    .where({ state })
    .first<{ count: number }>(database.raw('coalesce(sum(cardinality("recipientIds")), 0) as count'));
  return count;
}
