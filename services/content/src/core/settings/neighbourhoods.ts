import { badInput, inferRenames, type SettingsChanges } from '@cairn/contracts';
import { inBatches, type Database } from '@cairn/runtime';

/** Every table that names neighborhoods, and whether an open form can hold an older copy of its rows. */
const TABLES = {
  'content.subscribers': true,
  'content.subscription_requests': false,
  'content.announcements': true,
};

const RENAMED = `array(
  select coalesce(?::jsonb ->> name, name) from unnest(neighbourhoods) with ordinality as chosen(name, place)
  group by 1 order by min(place))`;

/** Carries each new name to residents' choices and to announcements, those in the bin too. */
export async function followRenames(
  transaction: Database,
  before: string[],
  after: string[],
  stated: SettingsChanges['renamed'] = {},
) {
  const renames = inferRenames(before, after);
  for (const [name, successor] of Object.entries(stated)) {
    if (!renames.has(name)) continue;
    if (successor && !after.includes(successor))
      throw badInput({ neighbourhoods: `“${successor}” is not one of the neighborhoods` });
    renames.set(name, successor);
  }
  const moves = Object.fromEntries([...renames].filter(([, successor]) => successor));
  if (Object.keys(moves).length === 0) return;

  for (const [table, isEdited] of Object.entries(TABLES)) {
    const ids = await transaction(table)
      .whereRaw('neighbourhoods && ?', [Object.keys(moves)])
      .pluck<string[]>('id');
    await inBatches(ids, (batch) =>
      transaction(table)
        .whereRaw('id = any(?)', [batch])
        .update({
          neighbourhoods: transaction.raw(RENAMED, [JSON.stringify(moves)]),
          ...(isEdited && {
            updatedAt: transaction.raw(`greatest(clock_timestamp(), "updatedAt" + interval '1 ms')`),
          }),
        }),
    );
  }
}
