import { write, type Handlers, type Runtime } from '@cairn/runtime';
import { refuseUnknownNeighbourhoods } from '../subscribers/audience';
import { pushSubscriptions, savePushSubscription } from './push.store';

export function pushHandlers(
  runtime: Runtime,
): Handlers<`POST /api/push-subscriptions${'' | '/check' | '/remove'}`> {
  const { database } = runtime;

  return {
    async 'POST /api/push-subscriptions'({ caller, body }) {
      await refuseUnknownNeighbourhoods(database, body.neighbourhoods);
      await savePushSubscription(runtime, caller, body);
    },

    async 'POST /api/push-subscriptions/check'({ body }) {
      const row = await pushSubscriptions(database).where(body).first();
      return { isOn: Boolean(row), neighbourhoods: row?.neighbourhoods ?? [] };
    },

    'POST /api/push-subscriptions/remove': ({ caller, body }) =>
      write(database, caller, async ({ transaction }) => {
        await pushSubscriptions(transaction).where(body).delete();
      }),
  };
}
