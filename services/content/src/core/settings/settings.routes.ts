import type { settingsRoutes } from '@cairn/contracts';
import { lastPublicWrite, type Handlers, type Runtime } from '@cairn/runtime';
import { presentSettings } from './settings.presenter';
import { getSettings, updateSettings, type SettingsHooks } from './settings.store';

export function settingsHandlers(
  { config, database }: Runtime,
  hooks: SettingsHooks,
): Handlers<keyof typeof settingsRoutes> {
  return {
    'GET /api/settings': async () => {
      const [row, ...changes] = await Promise.all([
        getSettings(database),
        lastPublicWrite(database),
        ...hooks.lastPublications.map((find) => find(database)),
      ]);
      const latest = changes.reduce<string>((a, b) => (b && b > a ? b : a), row.updatedAt);
      return presentSettings(row, latest, config.publicUrl);
    },

    'PUT /api/admin/settings': async ({ caller, body }) => {
      const row = await updateSettings(database, caller, hooks, body);
      return presentSettings(row, row.updatedAt, config.publicUrl);
    },

    'PUT /internal/settings': async ({ caller, body }) => {
      await updateSettings(database, caller, hooks, body);
    },
  };
}
