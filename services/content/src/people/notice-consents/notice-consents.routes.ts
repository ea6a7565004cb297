import { ApiError, fullName, type ConsentRecord, type noticeConsentRoutes } from '@cairn/contracts';
import { write, type Handlers, type Runtime } from '@cairn/runtime';
import { subscribers } from '../subscribers/subscribers.table';
import { presentConsent } from './notice-consents.presenter';
import { giveConsent, withdrawConsent } from './notice-consents.store';
import { newestConsents } from './notice-consents.table';
import { listNoticeWays } from './notice-ways';

export function noticeConsentHandlers({ database }: Runtime): Handlers<keyof typeof noticeConsentRoutes> {
  async function loadRecord(id: string): Promise<ConsentRecord> {
    const found = (await listNoticeWays(database, [id])).get(id);
    if (!found) throw new ApiError(404, subscribers.notFound);
    const { way, reasonCode, reason, consent } = found;
    const consents = (await newestConsents(database, [id])).map(presentConsent);
    return { way, reasonCode, reason, consent, consents };
  }

  return {
    'GET /api/admin/subscribers/:id/notice-consent': ({ params }) => loadRecord(params.id),

    async 'PUT /api/admin/subscribers/:id/notice-consent'({ caller, params: { id }, body }) {
      const recordedBy = fullName(caller.actor);
      await write(database, caller, (writer) => giveConsent(writer, id, { ...body, recordedBy }));
      return loadRecord(id);
    },

    async 'DELETE /api/admin/subscribers/:id/notice-consent'({ caller, params: { id } }) {
      await write(database, caller, (writer) => withdrawConsent(writer, id, fullName(caller.actor)));
      return loadRecord(id);
    },
  };
}
