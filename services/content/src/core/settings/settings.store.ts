import type { Settings, SettingsChanges } from '@cairn/contracts';
import { oneOf, write, type Caller, type Database, type StoredRow, type Table } from '@cairn/runtime';
import { followRenames } from './neighbourhoods';

export type SettingsRow = Omit<Settings, 'lastPublicChange' | 'phoneParts'> & StoredRow;

export const settings: Table<SettingsRow> = {
  name: 'content.settings',
  kind: 'settings',
  notFound: 'Settings not found',
  isPublic: () => true,
};

export function createSettingsStore(database: Database) {
  return {
    get: () => oneOf(settings, database(settings.name)),

    update: (caller: Caller, { updatedAt, renamed, ...changes }: SettingsChanges) =>
      write(database, caller, async (writer) => {
        const before = await writer.lock(settings, { id: 'site' });
        const row = await writer.update(settings, { where: { id: 'site' }, seenAt: updatedAt, set: changes });
        await followRenames(writer.transaction, before.neighbourhoods, row.neighbourhoods, renamed);
        return row;
      }),
  };
}
