import { ApiError } from '@cairn/contracts';
import { groupBy, inBatches, isDuplicate } from '@cairn/runtime';
import type { Kept, Undoer } from '../../core';
import { lots, ties, type LotRow, type TieRow, type LotHooks } from '../lots/lots.table';
import { saveTies } from '../lots/save-ties';
import { revise } from '../lots/tie-rules';
import { listImportUndoer } from '../subscriber-imports/undo';
import type { SubscriberHooks } from '../subscribers/hooks';
import { lockRegister } from './whole-register';

/** A lot is undone with all its ties or not at all, so that no undo leaves it with two sets of owners, or none. */
export const lotImportUndoer: Undoer<LotHooks & SubscriberHooks> = {
  kind: 'lots',
  async undo(writer, undoing, hooks) {
    const { transaction } = writer;
    await lockRegister(transaction);
    const [lotRows, tieRows] = [await undoing.lockRows(lots), await undoing.lockRows(ties)];
    const importedIds = new Set(tieRows.map(({ current }) => current.id));
    const laterTies = await transaction<TieRow>(ties.name).where('createdAt', '>', undoing.importedAt);
    const changedIds = new Set([
      ...lotRows.flatMap(({ isEdited, current }) => (isEdited ? current.id : [])),
      ...tieRows.flatMap(({ isEdited, current }) => (isEdited ? current.lotId : [])),
      ...laterTies.flatMap(({ id, lotId }) => (importedIds.has(id) ? [] : lotId)),
    ]);
    const addedIds = lotRows.flatMap(({ before, current }) => (before ? [] : current.id));
    for (const { name } of hooks.lotDependents)
      for (const id of await transaction(name)
        .whereRaw('"lotId" = any(?)', [addedIds])
        .pluck<string[]>('lotId'))
        changedIds.add(id);

    const undoneTies = tieRows.filter(({ current }) => !changedIds.has(current.lotId));
    await saveTies(writer, {
      saved: undoneTies.flatMap(({ before, current }) => (before ? revise(current, before) : [])),
      erased: undoneTies.flatMap(({ before, current }) => (before ? [] : current)),
    });
    const undoneLots = lotRows.filter(({ current }) => !changedIds.has(current.id));
    const deletedAt = new Date().toISOString();
    await writer
      .saveAll(
        lots,
        undoneLots.map(({ before, current }) => revise(current, before ?? { deletedAt })),
      )
      .catch((error: unknown) => {
        throw isDuplicate(error)
          ? new ApiError(409, 'A lot’s earlier number belongs to another lot now. Renumber that one first')
          : error;
      });
    // They skip the Trash, where they would come back without their people.
    await inBatches(
      undoneLots.flatMap(({ before, current }) => (before ? [] : current.id)),
      (ids) => transaction(lots.name).whereRaw('id = any(?)', [ids]).delete(),
    );

    const idsByLot = groupBy(
      [...lotRows, ...tieRows].map(({ current }) => current),
      (row) => ('lotId' in row ? row.lotId : row.id),
    );
    const changed = await transaction<LotRow>(lots.name).whereRaw('id = any(?)', [
      [...changedIds].filter((id) => idsByLot.has(id)),
    ]);
    const kept = changed.map(({ id, number }): Kept => ({
      ids: idsByLot.get(id)?.map((row) => row.id) ?? [],
      title: `Lot ${number}`,
      reason: 'Its details, people, balance or requests have changed since the import.',
    }));
    return [...kept, ...(await listImportUndoer.undo(writer, undoing, hooks))];
  },
};

export const balanceImportUndoer: Undoer = {
  kind: 'balances',
  async undo(writer, { lockRows }) {
    await lockRegister(writer.transaction);
    const rows = await lockRows(lots);
    await writer.saveAll(
      lots,
      rows.flatMap(({ before, current, isEdited }) => (before && !isEdited ? revise(current, before) : [])),
    );
    return rows
      .filter(({ isEdited }) => isEdited)
      .map(({ current: { id, number } }) => ({
        ids: [id],
        title: `Lot ${number}`,
        reason: 'It has changed since the import.',
      }));
  },
};
