import type { settingsRoutes, Viewer } from '@cairn/contracts';
import { lastPublicWrite, type Handlers, type Runtime } from '@cairn/runtime';
import { presentSettings } from './settings.presenter';
import {
  getSettings,
  hasLots,
  updateSettings,
  takesRequests,
  type SettingsHooks,
  type SettingsRow,
} from './settings.store';

export function settingsHandlers(
  { config, database }: Runtime,
  hooks: SettingsHooks,
): Handlers<keyof typeof settingsRoutes> {
  const present = async (row: SettingsRow, viewer: Viewer, lastPublicChange: string) =>
    presentSettings(row, viewer, {
      lastPublicChange,
      siteUrl: config.publicUrl,
      hasLots: await hasLots(database),
      takesRequests: await takesRequests(database),
    });

  return {
    'GET /api/settings': async ({ caller }) => {
      const [row, ...changes] = await Promise.all([
        getSettings(database),
        lastPublicWrite(database),
        ...hooks.lastPublications.map((find) => find(database)),
      ]);
      const latest = changes.reduce<string>((a, b) => (b && b > a ? b : a), row.updatedAt);
      return present(row, caller, latest);
    },

    'PUT /api/admin/settings': async ({ caller, body }) => {
      const row = await updateSettings(database, caller, hooks, body);
      return present(row, caller, row.updatedAt);
    },

    'PUT /internal/settings': async ({ caller, body }) => {
      await updateSettings(database, caller, hooks, body);
    },
  };
}
