import { badInput, inferRenames, type SettingsChanges } from '@cairn/contracts';
import { inBatches, type Database } from '@cairn/runtime';

/** A table with a `neighbourhoods` column. */
export interface NeighbourhoodTable {
  name: string;
  /** Whether to update `updatedAt`, so that a stale open form is rejected. */
  isEdited: boolean;
  /** Its column is `neighbourhood`, and holds one name. */
  hasOne?: true;
}

const RENAMED = `array(
  select coalesce(?::jsonb ->> name, name) from unnest(neighbourhoods) with ordinality as chosen(name, place)
  group by 1 order by min(place))`;

/** Each new name, by the old one. */
export function findRenames(before: string[], after: string[], stated: SettingsChanges['renamed'] = {}) {
  const renames = inferRenames(before, after);
  for (const [name, successor] of Object.entries(stated)) {
    if (!renames.has(name)) continue;
    if (successor && !after.includes(successor))
      throw badInput({ neighbourhoods: `“${successor}” is not one of the neighborhoods` });
    renames.set(name, successor);
  }
  return Object.fromEntries([...renames].filter(([, successor]) => successor));
}

/** Renames neighborhoods in every row that uses them, including those in the Trash. */
export async function applyRenames(
  transaction: Database,
  tables: NeighbourhoodTable[],
  renames: ReturnType<typeof findRenames>,
) {
  if (Object.keys(renames).length === 0) return;
  for (const { name: table, isEdited, hasOne } of tables) {
    const column = hasOne ? 'neighbourhood' : 'neighbourhoods';
    const names = JSON.stringify(renames);
    const ids = await transaction(table)
      .whereRaw(hasOne ? '?? = any(?)' : '?? && ?', [column, Object.keys(renames)])
      .pluck<string[]>('id');
    await inBatches(ids, (batch) =>
      transaction(table)
        .whereRaw('id = any(?)', [batch])
        .update({
          [column]: hasOne
            ? transaction.raw('?::jsonb ->> ??', [names, column])
            : transaction.raw(RENAMED, [names]),
          ...(isEdited && {
            updatedAt: transaction.raw(`greatest(clock_timestamp(), "updatedAt" + interval '1 ms')`),
          }),
        }),
    );
  }
}
