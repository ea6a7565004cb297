import { rm } from 'node:fs/promises';
import type { DomainEvent } from '@cairn/contracts';
import { savedMailPath, write, type Caller, type Jobs, type Runtime, type SendMail } from '@cairn/runtime';
import { createSettingsStore } from '../../core/settings/settings.store';
import { forgetOldLinks } from '../subscribers/subscription-links';
import { unmarkRefused } from './letter';
import { createLetters } from './letters';
import {
  DELIVERIES,
  MAILINGS,
  releaseBatch,
  sendAgain,
  type DeliveryRow,
  type MailingRow,
} from './mailings.store';

/** A mail server repeats the address in its answer, and a resident's details must not outlast them. */
const withoutAddresses = (answer: string) => answer.replace(/\S+@\S+\s*/g, '').trim();

export function mailingJobs(runtime: Runtime, sendMail: SendMail): Jobs {
  const { config, database } = runtime;
  const letters = createLetters(runtime);
  const settings = createSettingsStore(database);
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
    // A job that names a mailing stands for all those whose turn has not come.
    if (!waiting) return void (await database.transaction((transaction) => releaseBatch(transaction, id)));
    const letterOf = letters[waiting.kind];
    // During an upgrade, a newer worker will know it.
    if (!letterOf) throw new Error(`This worker cannot write a mail of the kind "${waiting.kind}"`);
    const letter = await letterOf(waiting, waiting.recipientId);
    if (!letter) return void (await end({ state: 'skipped' }).where({ state: 'waiting' }));

    const site = await settings.get();
    const address = site.boardEmail ?? site.email;
    const replyTo = address ? { address } : undefined;
    const outcome = await sendMail({ replyTo, ...letter, id, site }).catch((error: Error) => {
      error.message = error.message.replaceAll(letter.to.address, 'the address');
      throw error;
    });
    if (outcome.state !== 'refused') return void (await end({ state: outcome.state }));
    const { reason, isAddressWrong } = outcome;
    if (isAddressWrong) await letter.onWrongAddress?.(caller);
    await end({ state: 'refused', refusal: withoutAddresses(reason), isAddressWrong });
  }

  return {
    'emergency.mail': deliver,
    'list.mail': deliver,

    // So many refusals followed that this one was the sender's fault too.
    'refusal.retracted': ({ recordId }, caller) =>
      write(database, caller, async (writer) => {
        const { transaction } = writer;
        const refused = { id: recordId ?? '', state: 'refused' } as const;
        const delivery = await transaction<DeliveryRow>(DELIVERIES).where(refused).forUpdate().first();
        if (!delivery) return;
        if (delivery.isAddressWrong) await unmarkRefused(writer, delivery.recipientId);
        const mailing = await transaction(MAILINGS).where({ id: delivery.mailingId }).first<MailingRow>();
        await sendAgain(transaction, mailing, refused);
      }),

    async 'subscriber.deleted'({ recordId }) {
      const saved = await deliveries()
        .where({ recipientId: recordId ?? '', state: 'saved' })
        .pluck('id');
      for (const id of saved) await rm(savedMailPath(config.dataDir, id), { force: true });
    },

    async 'bin.empty'() {
      await forgetOldLinks(database);
      await database(MAILINGS)
        .where({ kind: 'test' })
        .whereRaw(`"createdAt" < now() - interval '2 days'`)
        .delete();
    },
  };
}
