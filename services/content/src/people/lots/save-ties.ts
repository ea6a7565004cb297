import { inBatches, type Writer } from '@cairn/runtime';
import { lots, ties, type TieRow } from './lots.table';
import { revise, type TiePlan } from './tie-rules';

/** Every change to a lot's people locks the lot first, so that two cannot cross. */
export async function lockTies({ transaction, lock }: Writer, lotId: string) {
  await lock(lots, { id: lotId });
  return transaction<TieRow>(ties.name).where({ lotId }).orderBy(['createdAt', 'id']).forUpdate();
}

/** Ties skip the Trash, as residents do. */
export async function saveTies({ transaction, saveAll }: Writer, { saved, erased }: TiePlan) {
  const deletedAt = new Date().toISOString();
  await saveAll(ties, [...saved, ...erased.map((tie) => revise(tie, { deletedAt }))]);
  await inBatches(erased, (rows) =>
    transaction(ties.name)
      .whereRaw('id = any(?)', [rows.map(({ id }) => id)])
      .delete(),
  );
}
