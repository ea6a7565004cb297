import type { statusRoutes } from '@cairn/contracts';
import type { Handlers, Runtime } from '@cairn/runtime';
import { findNextMeeting } from '../../calendar';
import { getSettings } from '../../core';
import { getAlertStatus, listReportedConditions } from '../../publishing';
import { createVersionReader } from './public-version';

export function statusHandlers({ database }: Runtime): Handlers<keyof typeof statusRoutes> {
  return {
    'GET /internal/public-version': createVersionReader(database),

    'GET /internal/status': async () => {
      const [{ name, timeZone, emergencyNumbers }, alerts, conditions, meeting = null] = await Promise.all([
        getSettings(database),
        getAlertStatus(database),
        listReportedConditions(database),
        findNextMeeting(database),
      ]);
      return { name, timeZone, emergencyNumbers, ...alerts, conditions, meeting };
    },
  };
}
