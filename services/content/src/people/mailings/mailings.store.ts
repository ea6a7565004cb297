import { isNarrower, type Audience, type ChannelName, type MailState } from '@cairn/contracts';
import { cancelJobs, countRows, inBatches, type Database, type Query } from '@cairn/runtime';
import { addBatches, selectBatches, countBatched, takeBatch } from './batches';

export const MAILINGS = 'content.mailings';
export const DELIVERIES = 'content.deliveries';

export interface MailingRow {
  id: string;
  createdAt: string;
  /** Names its template. */
  kind: string;
  recordId: string;
  channel: ChannelName;
  isEmergency: boolean;
  /** Data for the template that the record may not have at send time. */
  details: unknown;
}

export interface DeliveryRow {
  id: string;
  mailingId: string;
  /** For a push, the subscription. For a text or a call, the phone. */
  recipientId: string;
  /** A text or a call is 'sending' from just before its request until the answer. */
  state: MailState | 'sending';
  endedAt: string | null;
  refusal: string | null;
  isAddressWrong: boolean;
  digestId: string | null;
}

type NewMailing = Pick<MailingRow, 'kind' | 'recordId'> &
  Partial<Pick<MailingRow, 'channel' | 'isEmergency' | 'details'>> & {
    /** Ids, which get deliveries immediately, or a query of rows with an `id`, which get them in batches. */
    recipients: Query | string[];
  };

export const listMailings = (
  database: Database,
  kind: string,
  recordId: string,
  channel: ChannelName = 'mail',
) => database<MailingRow>(MAILINGS).where({ kind, recordId, channel });

export const listDeliveries = (database: Database, mailingId: string) =>
  database<DeliveryRow>(DELIVERIES).where({ mailingId });

/** Rows with the `id` of each recipient whom a mailing about these records may have reached. */
export function selectRecipientsOf(database: Database, recordIds: Query, channel: ChannelName): Query {
  const reached = database(DELIVERIES)
    .distinct('recipientId as id')
    .whereIn('mailingId', database(MAILINGS).where({ channel }).whereIn('recordId', recordIds).select('id'))
    .whereIn('state', ['sending', 'sent', 'delivered', 'unknown']);
  return database.from(reached.as('reached'));
}

/** How many mailings of these kinds the last 24 hours have seen, about these records. */
export const countRecentMailings = (database: Database, kinds: string[], recordIds: Query | string[]) =>
  countRows(
    database(MAILINGS)
      .whereIn('kind', kinds)
      .whereIn('recordId', recordIds as string[])
      .whereRaw(`"createdAt" > now() - interval '1 day'`),
  );

/** After adding this many jobs, stale planner statistics slow down the queue's queries. */
const ANALYZE_THRESHOLD = 500;

const jobType = ({ isEmergency, channel }: MailingRow) =>
  isEmergency ? `emergency.${channel}` : 'list.mail';

/** Serializes releasing a batch with stopping the mailing. */
const lockMailings = (transaction: Database, where: Partial<MailingRow>) =>
  transaction<MailingRow>(MAILINGS).where(where).forNoKeyUpdate();

/** One job per delivery, so that each retries independently. */
async function addJobs(transaction: Database, mailing: MailingRow, deliveries: { id: string }[]) {
  await inBatches(deliveries, (batch) =>
    transaction.raw('insert into runtime.outbox (type, "recordId") select ?, unnest(?::text[])', [
      jobType(mailing),
      batch.map(({ id }) => id),
    ]),
  );
}

/** Otherwise Postgres plans for an empty queue for up to a minute, and its queries take quadratic time. */
async function refreshStatistics(transaction: Database, added: number) {
  if (added >= ANALYZE_THRESHOLD)
    await transaction.raw(
      `analyze (skip_locked) runtime.outbox (type, "finishedAt", "gaveUpAt"), ${DELIVERIES} (state, "mailingId")`,
    );
}

async function addDeliveries(transaction: Database, mailing: MailingRow, ids: string[], state: MailState) {
  const added: { id: string }[] = [];
  await inBatches(ids, async (batch) => {
    const { rows } = await transaction.raw<{ rows: { id: string }[] }>(
      `insert into ${DELIVERIES} ("mailingId", state, "recipientId") select ?, ?, unnest(?::text[])
        on conflict do nothing returning id`,
      [mailing.id, state, batch],
    );
    added.push(...rows);
  });
  if (state === 'waiting') await addJobs(transaction, mailing, added);
  return added.length;
}

/** Queues the next batch, plus one job that releases the batch after it. Returns the number queued. */
export async function releaseBatch(transaction: Database, id: string) {
  const [mailing] = await lockMailings(transaction, { id });
  if (!mailing) return 0;
  const added = await addDeliveries(transaction, mailing, await takeBatch(transaction, id), 'waiting');
  await cancelJobs(transaction, id);
  const mailCount = await countBatched(transaction, id, 'waiting');
  if (mailCount > 0)
    await transaction('runtime.outbox').insert({ type: jobType(mailing), recordId: id, mailCount });
  return added;
}

/** Someone who is already in the mailing is left as they are. */
export async function addRecipients(
  transaction: Database,
  mailing: MailingRow,
  recipients: NewMailing['recipients'],
  state: 'waiting' | 'for-digest' = 'waiting',
) {
  if (Array.isArray(recipients))
    return refreshStatistics(transaction, await addDeliveries(transaction, mailing, recipients, state));
  const ids = recipients.clone().clear('select').select('id');
  if (state === 'for-digest')
    return void (await addDeliveries(transaction, mailing, (await ids.pluck('id')) as string[], state));
  await lockMailings(transaction, { id: mailing.id });
  await addBatches(
    transaction,
    mailing.id,
    ids.except(listDeliveries(transaction, mailing.id).select('recipientId')),
  );
  await refreshStatistics(transaction, await releaseBatch(transaction, mailing.id));
}

/** Whom a record is for. An empty list means all neighborhoods. */
export interface Reach {
  neighbourhoods: string[];
  visibility: Audience;
}

/** Adds recipients when the record has gained a neighborhood, or has been shown to more people. */
export async function widenMailing(
  transaction: Database,
  mailing: MailingRow,
  { neighbourhoods, visibility }: Reach,
  { atOnce, weekly }: { atOnce: Query; weekly?: Query },
) {
  const before: Reach = {
    neighbourhoods: [],
    visibility: 'public',
    ...(mailing.details as Partial<Reach> | null),
  };
  const isCovered =
    before.neighbourhoods.length === 0 ||
    (neighbourhoods.length > 0 && neighbourhoods.every((name) => before.neighbourhoods.includes(name)));
  if (isCovered && !isNarrower(before.visibility, visibility)) return;
  await transaction(MAILINGS).where({ id: mailing.id }).update({ details: { neighbourhoods, visibility } });
  await addRecipients(transaction, mailing, atOnce);
  await addRecipients(transaction, mailing, weekly ?? [], 'for-digest');
}

/** Fixes the recipients in the caller's transaction. Each mail's text is built at send time. */
export async function startMailing(
  { transaction }: { transaction: Database },
  { recipients, details, ...fields }: NewMailing,
) {
  const values = { ...fields, details: JSON.stringify(details) };
  const [mailing] = (await transaction(MAILINGS).insert(values, '*')) as [MailingRow];
  await addRecipients(transaction, mailing, recipients);
  return mailing;
}

/** Requeues the deliveries that match `which`. */
export async function requeueDeliveries(
  transaction: Database,
  mailing: MailingRow,
  which: Partial<DeliveryRow>,
) {
  const rows = await listDeliveries(transaction, mailing.id)
    .where(which)
    .update({ state: 'waiting', endedAt: null, refusal: null, isAddressWrong: false }, ['id']);
  await addJobs(transaction, mailing, rows);
  await refreshStatistics(transaction, rows.length);
}

/** Gives the remaining deliveries emergency priority. Call `resumeMailing` afterward. */
export async function expediteMailing(transaction: Database, mailing: MailingRow) {
  await transaction(MAILINGS).where({ id: mailing.id }).update({ isEmergency: true });
  await stopMailings(transaction, mailing.kind, mailing.recordId);
  await requeueDeliveries(transaction, { ...mailing, isEmergency: true }, { state: 'for-digest' });
}

export async function resumeMailing(transaction: Database, mailing: MailingRow) {
  await lockMailings(transaction, { id: mailing.id });
  await requeueDeliveries(transaction, mailing, { state: 'stopped' });
  if (await selectBatches(transaction, mailing.id).where({ state: 'stopped' }).update({ state: 'waiting' }))
    await releaseBatch(transaction, mailing.id);
}

/** Stops every channel. A message that is already being sent still goes, and counts as sent. */
export async function stopMailings(transaction: Database, kind: string, recordId: string) {
  for (const { id, channel } of await lockMailings(transaction, { kind, recordId }).orderBy('createdAt')) {
    await selectBatches(transaction, id).where({ state: 'waiting' }).update({ state: 'stopped' });
    const waiting = await listDeliveries(transaction, id).where({ state: 'waiting' }).pluck('id');
    await inBatches(waiting, async (ids) => {
      await transaction(DELIVERIES)
        .whereRaw(`id = any(?) and state = 'waiting'`, [ids])
        .update({ state: 'stopped', endedAt: transaction.fn.now() });
      await transaction('runtime.outbox')
        .whereRaw('"recordId" = any(?) and "finishedAt" is null', [ids])
        .update({ finishedAt: transaction.fn.now() });
    });
    if ((await cancelJobs(transaction, id)) + waiting.length > 0 && channel === 'mail')
      await transaction('runtime.outbox').insert({ type: 'mailing.stopped', recordId: id });
  }
}
