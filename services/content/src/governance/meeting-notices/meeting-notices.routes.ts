import { mapPage, type meetingNoticeRoutes } from '@cairn/contracts';
import type { Handlers, Runtime } from '@cairn/runtime';
import { listDueNotices } from './due';
import { giveNotice, planNotice } from './give-notice';
import {
  presentListed,
  presentNotice,
  presentPreview,
  presentRecipient,
  presentRule,
} from './meeting-notices.presenter';
import { createNoticeStore } from './meeting-notices.store';
import type { NoticeRow } from './meeting-notices.table';
import { createRuleStore } from './notice-rules.store';
import { selectAddressees, listLabels, listRecipients, countReach } from './recipients';

export function meetingNoticeHandlers(runtime: Runtime): Handlers<keyof typeof meetingNoticeRoutes> {
  const { config, database } = runtime;
  const rules = createRuleStore(database);
  const notices = createNoticeStore(database);
  const loadNoticeRecord = async (row: NoticeRow) => presentNotice(row, await notices.loadFollowUp(row));

  return {
    'GET /api/admin/notice-rules': async ({ query }) => mapPage(await rules.list(query), presentRule),

    'POST /api/admin/notice-rules': async ({ caller, body }) => presentRule(await rules.create(caller, body)),

    'PUT /api/admin/notice-rules/:id': async ({ caller, params, body }) =>
      presentRule(await rules.update(caller, params.id, body)),

    'DELETE /api/admin/notice-rules/:id': ({ caller, params }) => rules.remove(caller, params.id),

    'GET /api/admin/notices-due': () => listDueNotices(database),

    'GET /api/admin/events/:id/notice': async ({ params }) =>
      presentPreview(
        await planNotice(database, config.publicUrl, params.id),
        await countReach(database, await selectAddressees(database)),
      ),

    'POST /api/admin/events/:id/notice': async ({ caller, params, body }) =>
      loadNoticeRecord(await giveNotice(runtime, caller, params.id, body.updatedAt)),

    'GET /api/admin/meeting-notices': async ({ query }) => mapPage(await notices.list(query), presentListed),

    'GET /api/admin/meeting-notices/:id': async ({ params }) =>
      loadNoticeRecord(await notices.get(params.id)),

    'GET /api/admin/meeting-notices/:id/recipients': async ({ params, query }) =>
      mapPage(await listRecipients(database, await notices.get(params.id), query), presentRecipient),

    'GET /api/admin/meeting-notices/:id/labels': async ({ params, query }) =>
      listLabels(database, await notices.get(params.id), query),

    'PUT /api/admin/meeting-notices/:id': async ({ caller, params, body }) =>
      loadNoticeRecord(await notices.note(caller, params.id, body)),
  };
}
