import type { ChannelName, DomainEvent } from '@cairn/contracts';
import { runPrepared, write, type Caller, type Jobs, type Runtime } from '@cairn/runtime';
import { forgetOldLinks } from '../subscribers/subscription-links';
import type { Channel } from './channel';
import { deleteSavedMail } from './deletion';
import { unmarkRefused } from './mail-template';
import {
  DELIVERIES,
  MAILINGS,
  releaseBatch,
  requeueDeliveries,
  type DeliveryRow,
  type MailingRow,
} from './mailings.store';
import { endDelivery } from './outcomes';

export function mailingJobs(runtime: Runtime, channels: Record<ChannelName, Channel>): Jobs {
  const { database } = runtime;
  const deliveries = () => database<DeliveryRow>(DELIVERIES);

  async function findOpen(id: string) {
    const query = database({ mailing: MAILINGS })
      .join({ delivery: DELIVERIES }, 'mailing.id', 'mailingId')
      .whereRaw(`delivery.id = ? and state in ('waiting', 'sending')`, [id])
      .select('mailing.*', 'recipientId', 'state');
    return (await runPrepared<MailingRow & Pick<DeliveryRow, 'recipientId' | 'state'>>(database, query))[0];
  }

  async function deliver({ recordId }: DomainEvent, caller: Caller) {
    const id = recordId ?? '';
    const open = await findOpen(id);
    // A job with a mailing's id, rather than a delivery's, releases the next batch.
    if (!open) return void (await database.transaction((transaction) => releaseBatch(transaction, id)));
    const { recipientId, state, ...mailing } = open;
    // An earlier run died between its request and the answer.
    if (state === 'sending') return void (await endDelivery(database, id, { state: 'unknown' }, ['sending']));

    const outcome = await channels[mailing.channel]({ id, recipientId, mailing }, caller);
    if (!outcome) return;
    // What was stopped on its way has still gone. A receipt that came ahead of the answer stands.
    const isUnsent = outcome.state === 'skipped' || outcome.state === 'expired';
    await endDelivery(
      database,
      id,
      outcome,
      isUnsent ? ['waiting'] : ['waiting', 'stopped', 'sending', 'unknown'],
    );
  }

  return {
    'emergency.mail': deliver,
    'emergency.push': deliver,
    'emergency.text': deliver,
    'emergency.call': deliver,
    'list.mail': deliver,

    // Many more refusals followed, so this one was the sender's fault and not the address's.
    'refusal.retracted': ({ recordId }, caller) =>
      write(database, caller, async (writer) => {
        const { transaction } = writer;
        const refused = { id: recordId ?? '', state: 'refused' } as const;
        const delivery = await transaction<DeliveryRow>(DELIVERIES).where(refused).forUpdate().first();
        if (!delivery) return;
        if (delivery.isAddressWrong) await unmarkRefused(writer, delivery.recipientId);
        const mailing = await transaction(MAILINGS).where({ id: delivery.mailingId }).first<MailingRow>();
        await requeueDeliveries(transaction, mailing, refused);
      }),

    'subscriber.deleted': ({ recordId }) =>
      deleteSavedMail(runtime, deliveries().where({ recipientId: recordId ?? '' })),

    async 'bin.empty'() {
      await forgetOldLinks(database);
      await database(MAILINGS)
        .where({ kind: 'test' })
        .whereRaw(`"createdAt" < now() - interval '2 days'`)
        .delete();
    },
  };
}
