import type { settingsRoutes } from '@cairn/contracts';
import { lastPublicWrite, type Handlers, type Runtime } from '@cairn/runtime';
import { createAnnouncementStore } from '../../publishing/announcements/announcements.store';
import { presentSettings } from './settings.presenter';
import { createSettingsStore } from './settings.store';

export function settingsHandlers({ config, database }: Runtime): Handlers<keyof typeof settingsRoutes> {
  const settings = createSettingsStore(database);
  const announcements = createAnnouncementStore(database);

  return {
    'GET /api/settings': async () => {
      // A scheduled announcement goes public with no write, so history alone would miss it.
      const [row, ...changes] = await Promise.all([
        settings.get(),
        lastPublicWrite(database),
        announcements.lastPublication(),
      ]);
      const latest = changes.reduce<string>((a, b) => (b && b > a ? b : a), row.updatedAt);
      return presentSettings(row, latest, config.publicUrl);
    },

    'PUT /api/admin/settings': async ({ caller, body }) => {
      const row = await settings.update(caller, body);
      return presentSettings(row, row.updatedAt, config.publicUrl);
    },

    'PUT /internal/settings': async ({ caller, body }) => {
      await settings.update(caller, body);
    },
  };
}
