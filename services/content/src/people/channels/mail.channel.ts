import type { Runtime, SendMail } from '@cairn/runtime';
import { getSettings } from '../../core';
import { createTemplateFinder, type Channel } from '../mailings/channel';
import type { MailHooks } from '../mailings/mail-template';

/** Mail servers quote the address in errors, which must not be stored beyond the resident's deletion. */
const withoutAddresses = (answer: string) => answer.replace(/\S+@\S+\s*/g, '').trim();

export function createMailChannel(runtime: Runtime, hooks: MailHooks, sendMail: SendMail): Channel {
  const findTemplate = createTemplateFinder(runtime, hooks.mailTemplates);

  return async ({ id, recipientId, mailing }, caller) => {
    const mail = await findTemplate(mailing)(mailing, recipientId);
    if (!mail) return { state: 'skipped' };

    const site = await getSettings(runtime.database);
    const address = site.boardEmail ?? site.email;
    const replyTo = address ? { address } : undefined;
    const outcome = await sendMail({ replyTo, ...mail, id, site }).catch((error: Error) => {
      error.message = error.message.replaceAll(mail.to.address, 'the address');
      throw error;
    });
    if (outcome.state !== 'refused') return outcome;
    if (outcome.isAddressWrong) await mail.onWrongAddress?.(caller);
    return { ...outcome, reason: withoutAddresses(outcome.reason) };
  };
}
