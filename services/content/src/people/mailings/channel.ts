import type { Audience } from '@cairn/contracts';
import type { Caller, MailOutcome, Runtime } from '@cairn/runtime';
import type { MailingRow } from './mailings.store';

export interface Delivery {
  id: string;
  recipientId: string;
  mailing: MailingRow;
}

export type Outcome = MailOutcome | { state: 'skipped' | 'expired' | 'unknown' | 'delivered' };

/** Writes and sends one recipient's message. It throws to be tried again, and returns nothing if it was stopped meanwhile. */
export type Channel = (delivery: Delivery, caller: Caller) => Promise<Outcome | undefined>;

/** What a push, a text and a call are each made from. */
export interface PhoneMessage {
  title: string;
  text: string;
  /** The page with the rest. Without one, this is no alert but a code or a test, which needs no consent. */
  path?: string;
  visibility: Audience;
  /** Whom it is for by now. None means all. */
  neighbourhoods?: string[];
  /** For a recipient outside its `visibility`, who would otherwise be skipped. */
  publicWords?: Pick<PhoneMessage, 'title' | 'text' | 'path'>;
  /** Shared by an alert, its updates and its all-clear. */
  tag: string;
  postedAt: number;
  /** After this it is not sent, and a provider that still holds it drops it. */
  staleAt: number;
  isDrill?: boolean;
  /** Replaces a notification without a sound. */
  isQuiet?: boolean;
}

/** Builds a mailing's message at send time. Returning undefined skips the recipient. */
export type PhoneTemplate = (mailing: MailingRow) => Promise<PhoneMessage | undefined>;

export interface PhoneHooks {
  /** Each returns templates, keyed by mailing kind. */
  phoneTemplates: ((runtime: Runtime) => Record<string, PhoneTemplate>)[];
}

/** Gives the template for a mailing's kind, of those that the hooks add. */
export function createTemplateFinder<Template>(
  runtime: Runtime,
  hooks: ((runtime: Runtime) => Record<string, Template>)[],
) {
  const templates = new Map(hooks.flatMap((create) => Object.entries(create(runtime))));
  return ({ kind }: MailingRow) => {
    const template = templates.get(kind);
    // During an upgrade, a newer worker will know it.
    if (!template) throw new Error(`This worker cannot write a mail of the kind "${kind}"`);
    return template;
  };
}

export type PhoneChannel = (
  delivery: Delivery,
  message: PhoneMessage,
  secondsLeft: number,
) => ReturnType<Channel>;

/** Hands a channel only the messages that are still wanted and still fresh. */
export function withFreshMessage(runtime: Runtime, hooks: PhoneHooks, send: PhoneChannel): Channel {
  const findTemplate = createTemplateFinder(runtime, hooks.phoneTemplates);
  // Deliveries that run side by side share one read.
  const reads = new Map<string, ReturnType<PhoneTemplate>>();
  return async (delivery) => {
    const { mailing } = delivery;
    const read =
      reads.get(mailing.id) ?? findTemplate(mailing)(mailing).finally(() => reads.delete(mailing.id));
    reads.set(mailing.id, read);
    const message = await read;
    if (!message) return { state: 'skipped' };
    const secondsLeft = Math.floor((message.staleAt - Date.now()) / 1000);
    return secondsLeft > 0 ? send(delivery, message, secondsLeft) : { state: 'expired' };
  };
}
