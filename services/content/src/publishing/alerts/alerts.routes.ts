import { can, mapPage, type alertRoutes } from '@cairn/contracts';
import { findMailPause, findMailServer, type Handlers, type Runtime } from '@cairn/runtime';
import { createAlertEdits } from './alerts.edits';
import { presentAlert, presentHeadline, presentUpdate } from './alerts.presenter';
import { createAlertStore } from './alerts.store';
import { readAnnouncementPage } from './announcement-page';
import { listHeldAlerts } from './held-alerts';
import { previewAlert } from './phone-templates';
import { listUnreached, splitDoors, tickDoor } from './unreached';

export function alertHandlers(runtime: Runtime): Handlers<keyof typeof alertRoutes> {
  const { config, database } = runtime;
  const store = createAlertStore(database);
  const edits = createAlertEdits(database);

  return {
    'GET /api/alerts': async ({ query }) => mapPage(await store.current(query), presentHeadline),

    'GET /api/announcements/:id/updates': async ({ caller, params }) =>
      (await store.updates(caller, params.id)).map(presentUpdate),

    'GET /api/announcements/:id/page': ({ caller, params }) =>
      readAnnouncementPage(database, caller, params.id),

    'GET /api/admin/alerts': async ({ caller, query }) =>
      mapPage(await store.recent(caller, query), presentAlert),

    'POST /api/admin/alerts/:id/updates': async ({ caller, params, body }) =>
      presentUpdate(await edits.addUpdate(caller, params.id, body)),

    'PUT /api/admin/alerts/:id/updates/:updateId': async ({ caller, params, body }) =>
      presentUpdate(await edits.changeUpdate(caller, params.id, params.updateId, body)),

    'DELETE /api/admin/alerts/:id/updates/:updateId': ({ caller, params }) =>
      edits.removeUpdate(caller, params.id, params.updateId),

    'POST /api/admin/alerts/:id/all-clear': async ({ caller, params, body }) =>
      presentUpdate(await edits.giveAllClear(caller, params.id, body)),

    'POST /api/admin/alerts/preview': ({ body }) => previewAlert(runtime, body),

    'GET /api/admin/alerts/:id/unreached': ({ caller, params, query }) =>
      listUnreached(database, caller, params.id, query),

    'PUT /api/admin/alerts/:id/unreached/:doorId': ({ caller, params, body }) =>
      tickDoor(database, caller, params.id, params.doorId, body.isTicked),

    'PUT /api/admin/alerts/:id/teams': ({ caller, params, body }) =>
      splitDoors(database, caller, params.id, body),

    'GET /api/admin/mail': async ({ caller }) => {
      const present = <Held extends { reason: string }>(held: Held) =>
        can(caller, 'residents') ? held : { ...held, reason: 'The mail server is not taking it' };
      const pause = await findMailPause(database);
      return {
        isDelivered: Boolean(await findMailServer(config, database)),
        pause: pause && present(pause),
        heldAlerts: (await listHeldAlerts(database, caller)).map((held) =>
          held.channel === 'mail' ? present(held) : held,
        ),
      };
    },
  };
}
