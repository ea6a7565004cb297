import type { Database, Writer } from '@cairn/runtime';
import { addRecipients, DELIVERIES, MAILINGS, listMailings, startMailing } from './mailings.store';

/** Each digest has the deliveries set aside for that person, so none repeats or is missed. Idempotent by `jobId`. */
export async function startDigest(writer: Writer, jobId: string) {
  const { transaction } = writer;
  const setAside = () => transaction(DELIVERIES).where({ state: 'for-digest' });
  if (!(await setAside().first()) || (await listMailings(transaction, 'digest', jobId).first())) return;
  const digest = await startMailing(writer, { kind: 'digest', recordId: jobId, recipients: [] });
  for (const mailingId of await setAside().distinct().pluck<string[]>('mailingId')) {
    const taken = await setAside()
      .where({ mailingId })
      .update({ state: 'in-digest', digestId: digest.id, endedAt: transaction.fn.now() })
      .returning<{ recipientId: string }[]>('recipientId');
    await addRecipients(
      transaction,
      digest,
      taken.map(({ recipientId }) => recipientId),
    );
  }
}

/** A query for the ids of the records in one person's digest. */
export function listDigestRecordIds(database: Database, digestId: string, recipientId: string) {
  const theirs = database(DELIVERIES).where({ digestId, recipientId }).select('mailingId');
  return database(MAILINGS).whereIn('id', theirs).select('recordId');
}
