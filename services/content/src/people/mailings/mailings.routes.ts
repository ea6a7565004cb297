import { ApiError, can, type mailingRoutes } from '@cairn/contracts';
import { write, type Handlers, type Runtime } from '@cairn/runtime';
import { MAILINGS, listMailings, requeueDeliveries, type MailingRow } from './mailings.store';
import { getProgress } from './progress';

export function mailingHandlers({ database }: Runtime): Handlers<keyof typeof mailingRoutes> {
  return {
    async 'GET /api/admin/mailings'({ caller, query }) {
      const mailings = await listMailings(database, query.kind, query.recordId).orderBy('createdAt', 'desc');
      const progress = await Promise.all(mailings.map((mailing) => getProgress(database, mailing)));
      if (can(caller, 'residents')) return progress;
      return progress.map(({ id, createdAt, counts, trouble }) => ({
        id,
        createdAt,
        counts,
        trouble: trouble && 'The mail server is not taking them yet',
        refusals: [],
        mayRetry: 0,
      }));
    },

    'POST /api/admin/mailings/:id/retry': ({ caller, params }) =>
      write(database, caller, async ({ transaction }) => {
        const mailing = await transaction<MailingRow>(MAILINGS).where({ id: params.id }).first();
        if (!mailing) throw new ApiError(404, 'Mailing not found');
        await requeueDeliveries(transaction, mailing, { state: 'refused', isAddressWrong: false });
      }),
  };
}
