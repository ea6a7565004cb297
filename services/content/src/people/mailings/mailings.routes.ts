import { ApiError, can, channels, type mailingRoutes } from '@cairn/contracts';
import { write, type Handlers, type Runtime } from '@cairn/runtime';
import { MAILINGS, requeueDeliveries, type MailingRow } from './mailings.store';
import { getProgress } from './progress';

export function mailingHandlers({ database }: Runtime): Handlers<keyof typeof mailingRoutes> {
  return {
    async 'GET /api/admin/mailings'({ caller, query }) {
      const mailings = await database<MailingRow>(MAILINGS)
        .where(query)
        .orderByRaw('array_position(?, channel), "createdAt" desc', [Object.keys(channels)]);
      const progress = (await Promise.all(mailings.map((mailing) => getProgress(database, mailing)))).filter(
        ({ channel, counts }) => channel === 'mail' || Object.values(counts).some(Boolean),
      );
      if (can(caller, 'residents')) return progress;
      return progress.map(({ id, channel, createdAt, counts, trouble }) => ({
        id,
        channel,
        createdAt,
        counts,
        trouble: trouble && channel === 'mail' ? 'The mail server is not taking them yet' : trouble,
        refusals: [],
        mayRetry: 0,
      }));
    },

    'POST /api/admin/mailings/:id/retry': ({ caller, params, query: { state = 'refused' } }) =>
      write(database, caller, async ({ transaction }) => {
        const mailing = await transaction<MailingRow>(MAILINGS).where({ id: params.id }).first();
        if (!mailing) throw new ApiError(404, 'Mailing not found');
        await requeueDeliveries(transaction, mailing, { state, isAddressWrong: false });
      }),
  };
}
