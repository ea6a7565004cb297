import type { CarryOver, Database } from '@cairn/runtime';
import { COPIES, findOffsiteRow, offsiteSettings, OUTCOMES } from './offsite.store';

const TABLES = [offsiteSettings.name, COPIES, OUTCOMES];

/** The restored site may be a copy, which must neither add to the original's backups nor thin them. */
export async function turnOffsiteOff(transaction: Database) {
  await transaction(offsiteSettings.name).update({ isOn: false });
  for (const table of [COPIES, OUTCOMES]) await transaction(table).delete();
}

export const isOffsiteOff = async (database: Database) => (await findOffsiteRow(database))?.isOn === false;

/** For a site that is restored over itself: it keeps its present bucket, key and list of copies. */
export const carryOverOffsite: CarryOver = async (replaced) => {
  const rows = new Map<string, object[]>();
  for (const table of TABLES) rows.set(table, await replaced(table).select<object[]>());

  return async ({ transaction }) => {
    for (const [table, kept] of rows) {
      await transaction(table).delete();
      if (kept.length > 0) await transaction(table).insert(kept);
    }
    const current = await findOffsiteRow(transaction);
    return current?.isOn ? [`Backups still go to the bucket ${current.bucket}, under the same key.`] : [];
  };
};
