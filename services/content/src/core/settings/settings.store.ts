import type { Settings, SettingsChanges } from '@cairn/contracts';
import {
  firstOrThrow,
  write,
  withTimeZone,
  type Caller,
  type Database,
  type StoredRow,
  type Table,
} from '@cairn/runtime';
import { applyRenames, findRenames, type NeighbourhoodTable } from './neighbourhoods';
import { findDatabaseZone, type ZoneListener } from './zone-change';

export type SettingsRow = Omit<Settings, 'lastPublicChange' | 'phoneParts' | 'hasLots' | 'takesRequests'> &
  StoredRow & { searchSynonyms: string | null };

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
  zoneListeners: ZoneListener[];
}

export const getSettings = (database: Database) => firstOrThrow(settings, database(settings.name));

export const hasLots = async (database: Database) =>
  Boolean(await database('content.lots').whereNull('deletedAt').first('id'));

export const takesRequests = async (database: Database) =>
  Boolean(await database('content.request_kinds').where({ deletedAt: null, isOffered: true }).first('id'));

export const updateSettings = (
  database: Database,
  caller: Caller,
  { neighbourhoodTables, zoneListeners }: SettingsHooks,
  { updatedAt, renamed, ...changes }: SettingsChanges,
) =>
  write(database, caller, async (writer) => {
    const before = await writer.lock(settings, { id: 'site' });
    const { timeZone: from } = before;
    const { timeZone: wanted = from } = changes;
    const to = wanted === from ? from : await findDatabaseZone(writer.transaction, wanted);
    const set = { ...changes, timeZone: to };
    const row = await writer.update(settings, { where: { id: 'site' }, seenAt: updatedAt, set });
    for (const listener of to === from ? [] : zoneListeners)
      await withTimeZone(to, () => listener(writer, { from, to }));
    const renames = findRenames(before.neighbourhoods, row.neighbourhoods, renamed);
    await applyRenames(writer.transaction, neighbourhoodTables, renames);
    return row;
  });
