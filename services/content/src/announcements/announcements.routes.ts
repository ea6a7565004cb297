import { mapPage, type announcementRoutes } from '@cairn/contracts';
import type { Handlers, Runtime } from '@cairn/runtime';
import { presentAnnouncement } from './announcements.presenter';
import { createAnnouncementStore } from './announcements.store';

export function announcementHandlers({ database }: Runtime): Handlers<keyof typeof announcementRoutes> {
  const store = createAnnouncementStore(database);

  return {
    'GET /api/announcements': async ({ query }) =>
      mapPage(await store.list('live', query), presentAnnouncement),

    'GET /api/announcements/:id': async ({ params }) =>
      presentAnnouncement(await store.get('live', params.id)),

    'GET /api/admin/announcements': async ({ query }) =>
      mapPage(await store.list('all', query), presentAnnouncement),

    'GET /api/admin/announcements/:id': async ({ params }) =>
      presentAnnouncement(await store.get('all', params.id)),

    'POST /api/admin/announcements': async ({ caller, body }) =>
      presentAnnouncement(await store.create(caller, body)),

    'PUT /api/admin/announcements/:id': async ({ caller, params, body }) =>
      presentAnnouncement(await store.update(caller, params.id, body)),

    'DELETE /api/admin/announcements/:id': ({ caller, params }) => store.remove(caller, params.id),
  };
}
