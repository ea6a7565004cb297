import type { Settings, SettingsChanges } from '@cairn/contracts';
import { firstOrThrow, write, type Caller, type Database, type StoredRow, type Table } from '@cairn/runtime';
import { applyRenames, findRenames, type NeighbourhoodTable } from './neighbourhoods';

export type SettingsRow = Omit<Settings, 'lastPublicChange' | 'phoneParts'> & StoredRow;

export const settings: Table<SettingsRow> = {
  name: 'content.settings',
  kind: 'settings',
  notFound: 'Settings not found',
  isPublic: () => true,
};

export interface SettingsHooks {
  neighbourhoodTables: NeighbourhoodTable[];
  /** When something scheduled last went public. That involves no write, so history misses it. */
  lastPublications: ((database: Database) => Promise<string | null | undefined>)[];
}

export const getSettings = (database: Database) => firstOrThrow(settings, database(settings.name));

export const updateSettings = (
  database: Database,
  caller: Caller,
  { neighbourhoodTables }: SettingsHooks,
  { updatedAt, renamed, ...changes }: SettingsChanges,
) =>
  write(database, caller, async (writer) => {
    const before = await writer.lock(settings, { id: 'site' });
    const row = await writer.update(settings, { where: { id: 'site' }, seenAt: updatedAt, set: changes });
    const renames = findRenames(before.neighbourhoods, row.neighbourhoods, renamed);
    await applyRenames(writer.transaction, neighbourhoodTables, renames);
    return row;
  });
