import { rm } from 'node:fs/promises';
import type { DomainEvent } from '@cairn/contracts';
import { savedMailPath, type Caller, type Jobs, type Runtime, type SendMail } from '@cairn/runtime';
import { createSettingsStore } from '../settings/settings.store';
import { forgetOldLinks } from '../subscribers/subscription-links';
import { createLetters } from './letters';
import { DELIVERIES, MAILINGS, type DeliveryRow, type MailingRow } from './mailings.store';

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
    if (!waiting) return;
    const letterOf = letters[waiting.kind];
    // During an upgrade, a newer worker will know it.
    if (!letterOf) throw new Error(`This worker cannot write a mail of the kind "${waiting.kind}"`);
    const letter = await letterOf(waiting, waiting.recipientId);
    if (!letter) return void (await end({ state: 'skipped' }).where({ state: 'waiting' }));

    const site = await settings.get();
    const replyTo = site.boardEmail ? { address: site.boardEmail } : undefined;
    const outcome = await sendMail({ replyTo, ...letter, id, site, isBulk: true }).catch((error: Error) => {
      throw new Error(error.message.replaceAll(letter.to.address, 'the address'));
    });
    if (outcome.state !== 'refused') return void (await end({ state: outcome.state }));
    const { reason, isAddressWrong } = outcome;
    if (isAddressWrong) await letter.onWrongAddress?.(caller);
    await end({ state: 'refused', refusal: withoutAddresses(reason), isAddressWrong });
  }

  return {
    'emergency.mail': deliver,
    'list.mail': deliver,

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
