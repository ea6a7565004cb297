import { ApiError, type MessageFilter } from '@cairn/contracts';
import { cancelJobs, firstOrThrow, paginate, write, type Caller, type Database } from '@cairn/runtime';
import type { BounceListener } from '../../people';
import {
  allMessages,
  IS_UNDELIVERED,
  messages,
  type DeliveryResult,
  type MessageRow,
} from './messages.table';
import { handledRequests, requests } from './requests.table';

export type NumberedMessage = MessageRow & { number: number };

const selectNumbered = (database: Database) =>
  allMessages(database).select(
    '*',
    database.raw(`(select number from ${requests.name} where id = "requestId")`),
  );

/** What residents wrote that is mailed to the board, newest first. */
export function listMessages(database: Database, { undelivered, ...paging }: MessageFilter) {
  const query = selectNumbered(database)
    .whereRaw(`type = 'asker' and "senderEmail" is not null and outcome is distinct from 'none'`)
    .orderByRaw('"createdAt" desc, id');
  return paginate<NumberedMessage>(undelivered ? query.whereRaw(IS_UNDELIVERED) : query, paging);
}

/** Calls `send` and records the result, unless the message already has one or was deleted. */
export const sendOnce = (
  database: Database,
  id: string,
  send: (row: MessageRow) => Promise<DeliveryResult>,
) =>
  database.transaction(async (transaction) => {
    // A manual retry may overlap a slow attempt. Unlike a row lock, this does not block the inbox.
    const { rows } = await transaction.raw<{ rows: [{ isFree: boolean }] }>(
      'select pg_try_advisory_xact_lock(hashtext(?)) as "isFree"',
      [id],
    );
    if (!rows[0].isFree) throw new Error('An earlier try is still under way');
    // A slow mail server can exceed the usual idle timeout.
    await transaction.raw(`set local idle_in_transaction_session_timeout = '15min'`);
    const row = await allMessages(transaction).where({ id, outcome: null }).first();
    if (row)
      await allMessages(transaction)
        .where({ id })
        .update(await send(row));
  });

export const refuseMessage: BounceListener = async (transaction, { mailId, reason }) => {
  const chosen = () => allMessages(transaction).where({ id: mailId });
  const { outcome } = (await chosen().forUpdate().first()) ?? {};
  if (outcome !== 'sent') return outcome === null ? 'early' : undefined;
  await chosen().update({ outcome: 'refused', refusal: reason });
  return 'recorded';
};

/** Replaces the job, since the old one might back off for five minutes. */
export const retryMessage = (database: Database, caller: Caller, id: string) =>
  write(database, caller, async ({ transaction, emit }) => {
    const chosen = () => allMessages(transaction).where({ id });
    const theirs = chosen().whereIn('requestId', handledRequests(transaction, caller).select('id'));
    const { outcome } = await firstOrThrow(messages, theirs.whereNot({ type: 'board-note' }).forUpdate());
    if (outcome === 'sent') throw new ApiError(409, 'This message has already been sent');
    if (outcome === 'none') throw new ApiError(409, 'This message is not one that is mailed');
    await cancelJobs(transaction, id);
    await emit('message.retried', id);
    await chosen().update({ outcome: null, refusal: null, recipientEmail: null });
    return (await selectNumbered(transaction).where({ id }).first()) as unknown as NumberedMessage;
  });
