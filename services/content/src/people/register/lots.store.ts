import {
  ApiError,
  badInput,
  LOT_NUMBER_TAKEN,
  type BulkLotChanges,
  type LotChanges,
  type NewLot,
} from '@cairn/contracts';
import { isDuplicate, write, type Caller, type Database } from '@cairn/runtime';
import { getSettings } from '../../core';
import { getLot } from './lots.reads';
import { lots, type LotRow, type LotHooks } from '../lots/lots.table';
import { inheritReplaced, rememberReplaced } from '../lots/replaced-details';
import { planJoin, revise } from '../lots/tie-rules';
import { lockTies, saveTies } from '../lots/save-ties';
import { addTies } from './ties.store';

function refuseTakenNumber(error: unknown): never {
  throw isDuplicate(error) ? new ApiError(409, LOT_NUMBER_TAKEN, { number: LOT_NUMBER_TAKEN }) : error;
}

export function createLotStore(database: Database, { lotDependents }: LotHooks) {
  /** Spells the neighborhood as the settings do, so that its alerts reach the lot. */
  async function respell<Fields extends Pick<LotChanges, 'neighbourhood'>>(fields: Fields) {
    const { neighbourhoods } = await getSettings(database);
    const known = neighbourhoods.find((name) => name.toLowerCase() === fields.neighbourhood?.toLowerCase());
    return known ? { ...fields, neighbourhood: known } : fields;
  }

  /** A lot that someone else has deleted meanwhile is passed over. */
  const changeAll = (caller: Caller, ids: string[], changes: Partial<LotRow>) =>
    write(database, caller, async ({ transaction, saveAll }) => {
      const rows = await transaction<LotRow>(lots.name)
        .whereRaw('id = any(?)', [ids])
        .whereNull('deletedAt')
        .orderBy('id')
        .forUpdate();
      const differing = rows.filter((row) =>
        Object.entries(changes).some(([field, value]) => row[field as keyof LotRow] !== value),
      );
      const revisions = differing.map((row) => revise(row, changes));
      await saveAll(lots, revisions);
      await rememberReplaced(transaction, 'lotId', revisions);
      return { changed: differing.length };
    });

  return {
    async create(caller: Caller, { people = [], ...given }: NewLot) {
      const fields = await respell(given);
      return write(database, caller, async (writer) => {
        const { id } = await writer.create(lots, fields).catch(refuseTakenNumber);
        await addTies(writer, id, people);
        return getLot(writer.transaction, id);
      });
    },

    async update(caller: Caller, id: string, { updatedAt, ...given }: LotChanges) {
      const set = await respell(given);
      return write(database, caller, async (writer) => {
        const before = await writer.lock(lots, { id });
        const after = await writer
          .update(lots, { where: { id }, seenAt: updatedAt, set })
          .catch(refuseTakenNumber);
        await rememberReplaced(writer.transaction, 'lotId', [{ before, after }]);
        return getLot(writer.transaction, id);
      });
    },

    remove: (caller: Caller, id: string) => write(database, caller, (writer) => writer.remove(lots, { id })),

    async updateAll(caller: Caller, { ids, ...given }: BulkLotChanges) {
      const changes = Object.entries(await respell(given)).filter(([, value]) => value !== undefined);
      if (changes.length === 0) throw badInput({ weight: 'Give a neighborhood or a voting weight' });
      return changeAll(caller, ids, Object.fromEntries(changes));
    },

    removeAll: (caller: Caller, ids: string[]) =>
      changeAll(caller, ids, { deletedAt: new Date().toISOString() }),

    /** The lot keeps its own details, and takes from the duplicate those that it lacks and a newer balance. */
    merge: (caller: Caller, id: string, duplicateId: string) =>
      write(database, caller, async (writer) => {
        if (id === duplicateId) throw badInput({ duplicateId: 'Choose a different lot as the duplicate' });
        const stored = [];
        for (const lotId of [id, duplicateId].sort()) stored.push(...(await lockTies(writer, lotId)));
        const [kept, other] = [await writer.lock(lots, { id }), await writer.lock(lots, { id: duplicateId })];
        const { balance, balanceOn, balanceSavedAt } =
          (other.balanceOn ?? '') > (kept.balanceOn ?? '') ? other : kept;
        await saveTies(writer, planJoin(stored, { lotId: id }));
        for (const { name } of lotDependents)
          await writer.transaction(name).where({ lotId: duplicateId }).update({ lotId: id });
        await writer.remove(lots, { id: duplicateId });
        const after = await writer.update(lots, {
          where: { id },
          set: {
            parcel: kept.parcel ?? other.parcel,
            address: kept.address ?? other.address,
            neighbourhood: kept.neighbourhood ?? other.neighbourhood,
            balance,
            balanceOn,
            balanceSavedAt,
          },
        });
        await inheritReplaced(writer.transaction, id, duplicateId);
        await rememberReplaced(writer.transaction, 'lotId', [{ before: other, after }]);
        return getLot(writer.transaction, id);
      }),
  };
}
