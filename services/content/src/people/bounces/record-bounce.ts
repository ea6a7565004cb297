import { domainToUnicode } from 'node:url';
import { DAY_MS } from '@cairn/contracts';
import { countRows, write, type Caller, type Database, type SendMail, type Writer } from '@cairn/runtime';
import { DELIVERIES, type DeliveryRow } from '../mailings/mailings.store';
import { subscribers, type SubscriberRow } from '../subscribers/subscribers.table';
import type { Bounce } from './match-bounce';

/** One row for each bounce that was recorded. It names nobody. */
export const BOUNCES = 'content.bounces';

/** Servers give up after five days. Later than this, nothing rewrites the record of a mailing. */
export const MAX_BOUNCE_DAYS = 14;

type Arrived = Bounce & { receivedAt: Date };

/** 'early' means that the mail is not yet recorded as sent. */
type BounceResult = 'recorded' | 'early' | undefined;

/** Turns the mail from sent to refused, if it is one of its own. */
export type BounceListener = (transaction: Database, bounce: Arrived) => Promise<BounceResult>;

export interface BounceHooks {
  bounceListeners: BounceListener[];
}

export const refuseDelivery: BounceListener = async (transaction, { mailId, cause, reason, receivedAt }) => {
  const chosen = () => transaction<DeliveryRow>(DELIVERIES).where({ id: mailId });
  const { state, endedAt } = (await chosen().forUpdate().first()) ?? {};
  if (state === 'waiting') return 'early';
  if (state !== 'sent' || receivedAt.getTime() - Date.parse(endedAt ?? '') > MAX_BOUNCE_DAYS * DAY_MS) return;
  const isAddressWrong = cause === 'dead-address';
  await chosen().update({ state: 'refused', refusal: reason, isAddressWrong, endedAt: transaction.fn.now() });
  return 'recorded';
};

/** By the address and not the person, whose address may have been corrected since. */
async function markAddress(writer: Writer, address: string) {
  const spellings = [address, address.replace(/[^@]+$/, (domain) => domainToUnicode(domain))];
  const holder = await writer
    .transaction<SubscriberRow>(subscribers.name)
    .where({ status: 'subscribed', deletedAt: null })
    .whereIn('email', spellings)
    .forUpdate()
    .first();
  if (holder) await writer.update(subscribers, { where: { id: holder.id }, set: { status: 'refused' } });
}

/** Each sending of a mail is recorded once, however many bounces it has and however often they are read. */
export const recordBounce = (
  database: Database,
  caller: Caller,
  { bounceListeners }: BounceHooks,
  bounce: Arrived,
) =>
  write(database, caller, async (writer): Promise<BounceResult> => {
    const { transaction } = writer;
    const { mailId, bounceCount, cause, address } = bounce;
    await transaction.raw('lock table ?? in exclusive mode', [BOUNCES]);
    if (await transaction(BOUNCES).where({ mailId, bounceCount }).first()) return;
    let result: BounceResult;
    for (const listener of bounceListeners) result ??= await listener(transaction, bounce);
    if (result !== 'recorded') return result;
    await transaction(BOUNCES).insert({ mailId, bounceCount, cause });
    if (cause === 'dead-address') await markAddress(writer, address);
    return result;
  });

/** A mail that the board sends again after a bounce must not be taken for a repeat, nor for the one that bounced. */
export const withBounceCount =
  (database: Database, sendMail: SendMail): SendMail =>
  async (mail) =>
    sendMail({ ...mail, bounceCount: await countRows(database(BOUNCES).where({ mailId: mail.id })) });
