import { write, type Caller, type Mail, type MailBlock, type Runtime, type Writer } from '@cairn/runtime';
import { subscribers, type SubscriberRow } from '../subscribers/subscribers.table';
import { issueSubscriptionLinks } from '../subscribers/subscription-links';
import type { MailingRow } from './mailings.store';

export type Wording = Pick<Mail, 'subject' | 'blocks' | 'attachments'>;

/** Builds one recipient's mail at send time. Returning undefined skips them. */
export type MailTemplate = (
  mailing: MailingRow,
  recipientId: string,
) => Promise<(Omit<Mail, 'id'> & { onWrongAddress?: (caller: Caller) => Promise<unknown> }) | undefined>;

export interface MailHooks {
  /** Each returns templates, keyed by mailing kind. */
  mailTemplates: ((runtime: Runtime) => Record<string, MailTemplate>)[];
}

export const listFooter = (links: { change: string; unsubscribe: string }): MailBlock[] => [
  'You get this because you are on the association’s mailing list.',
  { link: { label: 'Choose what you get', url: links.change } },
  { link: { label: 'Unsubscribe', url: links.unsubscribe } },
];

export async function unmarkRefused(writer: Writer, id: string) {
  const marked = writer.transaction(subscribers.name).where({ id, status: 'refused', deletedAt: null });
  if (await marked.forUpdate().first())
    await writer.update(subscribers, { where: { id }, set: { status: 'subscribed' } });
}

/** Wraps a template for mail to subscribers. Anyone who has left since the mailing began is skipped. */
export function toSubscribers(
  { config, database }: Runtime,
  toWording: (mailing: MailingRow, subscriber: SubscriberRow) => Promise<Wording | undefined>,
): MailTemplate {
  const subscribed = (id: string, from = database) =>
    from<SubscriberRow>(subscribers.name).where({ id, status: 'subscribed', deletedAt: null });

  // From then on they get a letter or a call instead.
  const markRefused = (caller: Caller, { id, email }: SubscriberRow) =>
    write(database, caller, async (writer) => {
      if (await subscribed(id, writer.transaction).where({ email }).forUpdate().first())
        await writer.update(subscribers, { where: { id }, set: { status: 'refused' } });
    });

  return async (mailing, id) => {
    const subscriber = await subscribed(id).first();
    const wording = subscriber && (await toWording(mailing, subscriber));
    if (!subscriber?.email || !wording) return undefined;
    const links = await issueSubscriptionLinks(database, config.publicUrl, id);
    return {
      ...wording,
      to: { name: subscriber.name ?? undefined, address: subscriber.email },
      footer: listFooter(links),
      unsubscribeUrl: links.unsubscribe,
      onWrongAddress: (caller) => markRefused(caller, subscriber),
    };
  };
}
