import { ApiError, type mailingRoutes } from '@cairn/contracts';
import { write, type Handlers, type Runtime } from '@cairn/runtime';
import { MAILINGS, listMailings, requeueDeliveries, type MailingRow } from './mailings.store';
import { getProgress } from './progress';

export function mailingHandlers({ database }: Runtime): Handlers<keyof typeof mailingRoutes> {
  return {
    async 'GET /api/admin/mailings'({ query }) {
      const mailings = await listMailings(database, query.kind, query.recordId).orderBy('createdAt', 'desc');
      return Promise.all(mailings.map((mailing) => getProgress(database, mailing)));
    },

    'POST /api/admin/mailings/:id/retry': ({ caller, params }) =>
      write(database, caller, async ({ transaction }) => {
        const mailing = await transaction<MailingRow>(MAILINGS).where({ id: params.id }).first();
        if (!mailing) throw new ApiError(404, 'Mailing not found');
        await requeueDeliveries(transaction, mailing, { state: 'refused', isAddressWrong: false });
      }),
  };
}
