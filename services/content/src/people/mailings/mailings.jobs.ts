import type { DomainEvent } from '@cairn/contracts';
import { write, type Caller, type Jobs, type Runtime, type SendMail } from '@cairn/runtime';
import { getSettings } from '../../core';
import { forgetOldLinks } from '../subscribers/subscription-links';
import { deleteSavedMail } from './deletion';
import { unmarkRefused, type MailHooks } from './mail-template';
import {
  DELIVERIES,
  MAILINGS,
  releaseBatch,
  requeueDeliveries,
  type DeliveryRow,
  type MailingRow,
} from './mailings.store';

/** Mail servers quote the address in errors, which must not be stored beyond the resident's deletion. */
const withoutAddresses = (answer: string) => answer.replace(/\S+@\S+\s*/g, '').trim();

export function mailingJobs(runtime: Runtime, sendMail: SendMail, { mailTemplates }: MailHooks): Jobs {
  const { database } = runtime;
  const templates = new Map(mailTemplates.flatMap((create) => Object.entries(create(runtime))));
  const deliveries = () => database<DeliveryRow>(DELIVERIES);

  const findWaiting = (id: string) =>
    database({ mailing: MAILINGS })
      .join({ delivery: DELIVERIES }, 'mailing.id', 'mailingId')
      .where({ 'delivery.id': id, state: 'waiting' })
      .first<(MailingRow & { recipientId: string }) | undefined>('mailing.*', 'recipientId');

  async function deliver({ recordId }: DomainEvent, caller: Caller) {
    const id = recordId ?? '';
    const end = (values: Partial<DeliveryRow>) =>
      deliveries()
        .where({ id })
        .update({ ...values, endedAt: database.fn.now() });

    const waiting = await findWaiting(id);
    // A job with a mailing's id, rather than a delivery's, releases the next batch.
    if (!waiting) return void (await database.transaction((transaction) => releaseBatch(transaction, id)));
    const template = templates.get(waiting.kind);
    // During an upgrade, a newer worker will know it.
    if (!template) throw new Error(`This worker cannot write a mail of the kind "${waiting.kind}"`);
    const mail = await template(waiting, waiting.recipientId);
    if (!mail) return void (await end({ state: 'skipped' }).where({ state: 'waiting' }));

    const site = await getSettings(database);
    const address = site.boardEmail ?? site.email;
    const replyTo = address ? { address } : undefined;
    const outcome = await sendMail({ replyTo, ...mail, id, site }).catch((error: Error) => {
      error.message = error.message.replaceAll(mail.to.address, 'the address');
      throw error;
    });
    if (outcome.state !== 'refused') return void (await end({ state: outcome.state }));
    const { reason, isAddressWrong } = outcome;
    if (isAddressWrong) await mail.onWrongAddress?.(caller);
    await end({ state: 'refused', refusal: withoutAddresses(reason), isAddressWrong });
  }

  return {
    'emergency.mail': deliver,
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
