import { mapPage, type alertRoutes } from '@cairn/contracts';
import type { Handlers, Runtime } from '@cairn/runtime';
import { createEventStore } from '../../calendar/events/events.store';
import { createSettingsStore } from '../../core/settings/settings.store';
import { createAlertEdits } from './alerts.edits';
import { presentAlert, presentForStatus, presentHeadline, presentUpdate } from './alerts.presenter';
import { createAlertStore } from './alerts.store';

const MOST_ON_STATUS = 12;

export function alertHandlers({ database }: Runtime): Handlers<keyof typeof alertRoutes> {
  const store = createAlertStore(database);
  const edits = createAlertEdits(database);
  const settings = createSettingsStore(database);
  const events = createEventStore(database);

  return {
    'GET /api/alerts': async ({ query }) => mapPage(await store.current(query), presentHeadline),

    'GET /api/announcements/:id/updates': async ({ params }) =>
      (await store.updates(params.id)).map(presentUpdate),

    'GET /api/admin/alerts': async ({ query }) => mapPage(await store.recent(query), presentAlert),

    'POST /api/admin/alerts/:id/updates': async ({ caller, params, body }) =>
      presentUpdate(await edits.addUpdate(caller, params.id, body)),

    'PUT /api/admin/alerts/:id/updates/:updateId': async ({ caller, params, body }) =>
      presentUpdate(await edits.changeUpdate(caller, params.id, params.updateId, body)),

    'DELETE /api/admin/alerts/:id/updates/:updateId': ({ caller, params }) =>
      edits.removeUpdate(caller, params.id, params.updateId),

    'POST /api/admin/alerts/:id/all-clear': async ({ caller, params, body }) =>
      presentUpdate(await edits.giveAllClear(caller, params.id, body)),

    'GET /internal/status': async () => {
      const [{ name, emergencyNumbers }, { items, total }, meeting, expiries] = await Promise.all([
        settings.get(),
        store.current({ limit: MOST_ON_STATUS }),
        events.nextMeeting(),
        store.expiries(),
      ]);
      return {
        name,
        emergencyNumbers,
        alerts: items.map(presentForStatus),
        total,
        expiries,
        meeting: meeting ?? null,
      };
    },
  };
}
