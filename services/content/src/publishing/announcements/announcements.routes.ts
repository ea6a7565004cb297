import { mapPage, type announcementRoutes, type NewAnnouncement } from '@cairn/contracts';
import { layOutMail, write, type Handlers, type Runtime } from '@cairn/runtime';
import { getSettings } from '../../core';
import { listFooter, startMailing } from '../../people';
import { countReach } from './announcements.mailing';
import { presentAnnouncement } from './announcements.presenter';
import { createAnnouncementStore } from './announcements.store';
import { announcementWording } from './announcements.templates';

export function announcementHandlers({
  config,
  database,
}: Runtime): Handlers<keyof typeof announcementRoutes> {
  const store = createAnnouncementStore(database);

  /** The mail as residents will get it, but with generic footer links. */
  function buildSampleMail(draft: NewAnnouncement) {
    const url = `${config.publicUrl}/subscribe`;
    return {
      ...announcementWording(config.publicUrl, draft),
      footer: listFooter({ change: url, unsubscribe: url }),
    };
  }

  return {
    'GET /api/announcements': async ({ caller, query }) =>
      mapPage(await store.list(caller, 'live', query), presentAnnouncement),

    'GET /api/announcements/:id': async ({ caller, params }) =>
      presentAnnouncement(await store.get(caller, 'live', params.id)),

    'GET /api/admin/announcements': async ({ caller, query }) =>
      mapPage(await store.list(caller, 'all', query), presentAnnouncement),

    'GET /api/admin/announcements/:id': async ({ caller, params }) =>
      presentAnnouncement(await store.get(caller, 'all', params.id)),

    'POST /api/admin/announcements': async ({ caller, body }) =>
      presentAnnouncement(await store.create(caller, body)),

    'PUT /api/admin/announcements/:id': async ({ caller, params, body }) =>
      presentAnnouncement(await store.update(caller, params.id, body)),

    'DELETE /api/admin/announcements/:id': ({ caller, params }) => store.remove(caller, params.id),

    'POST /api/admin/announcements/audience': ({ body }) => countReach(database, body),

    async 'POST /api/admin/announcements/preview'({ body }) {
      const sample = buildSampleMail(body);
      const { text } = layOutMail(sample, {
        name: (await getSettings(database)).name,
        url: config.publicUrl,
      });
      return { subject: sample.subject, text };
    },

    async 'POST /api/admin/announcements/test-mail'({ caller, body }) {
      const { id: userId, email } = caller.actor;
      const sample = buildSampleMail(body);
      const details = { ...sample, to: { address: email }, subject: `[Test] ${sample.subject}` };
      const id = crypto.randomUUID();
      // Someone is waiting for it, so it goes ahead of any mailing that is under way.
      return write(database, caller, async (writer) => {
        await startMailing(writer, {
          kind: 'test',
          recordId: id,
          isEmergency: true,
          details,
          recipients: [userId],
        });
        return { id, to: email };
      });
    },
  };
}
