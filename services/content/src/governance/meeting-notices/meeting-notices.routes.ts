import { mapPage, toLocalDate, type meetingNoticeRoutes } from '@cairn/contracts';
import { paginate, type Handlers, type Runtime } from '@cairn/runtime';
import type { SendLetters } from '../letters/send-letters';
import { planAudience } from './audience';
import { listDueNotices } from './due';
import { giveNotice, planNotice } from './give-notice';
import { selectLotEntries, type LotEntry } from './lot-record';
import {
  presentListed,
  presentNotice,
  presentNoticeLot,
  presentPreview,
  presentRecipient,
  presentRule,
} from './meeting-notices.presenter';
import { createNoticeStore } from './meeting-notices.store';
import type { NoticeRow } from './meeting-notices.table';
import { createRuleStore } from './notice-rules.store';
import { addPrintRun, countLetters, listUnmailed, loadPrintRun } from './print-runs';
import { listLabels, listRecipients } from './recipients';

export function meetingNoticeHandlers(
  runtime: Runtime,
  sendLetters: SendLetters,
): Handlers<keyof typeof meetingNoticeRoutes> {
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

    'GET /api/admin/letters-due': async () =>
      (await listUnmailed(database)).map(({ notice, letters }) => ({ ...presentListed(notice), letters })),

    'GET /api/admin/events/:id/notice': async ({ params }) => {
      const plan = await planNotice(database, config.publicUrl, params.id);
      return presentPreview(plan, (await planAudience(database, plan.event.visibility)).reach);
    },

    'POST /api/admin/events/:id/notice': async ({ caller, params, body }) =>
      loadNoticeRecord(await giveNotice(runtime, caller, params.id, body.updatedAt)),

    'GET /api/admin/meeting-notices': async ({ query }) => mapPage(await notices.list(query), presentListed),

    'GET /api/admin/meeting-notices/:id': async ({ params }) =>
      loadNoticeRecord(await notices.get(params.id)),

    'GET /api/admin/meeting-notices/:id/recipients': async ({ params, query }) =>
      mapPage(await listRecipients(database, await notices.get(params.id), query), presentRecipient),

    'GET /api/admin/meeting-notices/:id/labels': async ({ params, query }) =>
      listLabels(database, await notices.get(params.id), query),

    async 'GET /api/admin/meeting-notices/:id/lots'({ params, query }) {
      const notice = await notices.get(params.id);
      const page = await paginate<LotEntry>(selectLotEntries(database, notice), query);
      return mapPage(page, (entry) => presentNoticeLot(entry, notice));
    },

    'GET /api/admin/meeting-notices/:id/letters': async ({ params }) =>
      countLetters(database, await notices.get(params.id)),

    'POST /api/admin/meeting-notices/:id/letters': async ({ caller, params, body }) =>
      loadNoticeRecord(await addPrintRun(database, caller, params.id, body.includesWaiting)),

    async 'GET /api/admin/meeting-notices/:id/letters/pdf'({
      params,
      query: { run = 1, twoSided = true },
      response,
    }) {
      const notice = await notices.get(params.id);
      const letters = await loadPrintRun(database, notice, run, config.publicUrl);
      const name = `${toLocalDate(notice.givenAt)} notice letters ${run}.pdf`;
      await sendLetters(response, name, { ...letters, isTwoSided: twoSided });
    },

    'PUT /api/admin/meeting-notices/:id': async ({ caller, params, body }) =>
      loadNoticeRecord(await notices.note(caller, params.id, body)),
  };
}
