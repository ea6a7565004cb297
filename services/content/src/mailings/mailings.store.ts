import type { MailState } from '@cairn/contracts';
import { inBatches, type Database, type Query, type Writer } from '@cairn/runtime';

export const MAILINGS = 'content.mailings';
export const DELIVERIES = 'content.deliveries';

export interface MailingRow {
  id: string;
  createdAt: string;
  /** Names its wording in `letters.ts`. */
  kind: string;
  recordId: string;
  isEmergency: boolean;
  /** Whatever the wording needs that its record will not hold later. */
  details: unknown;
}

export interface DeliveryRow {
  id: string;
  mailingId: string;
  recipientId: string;
  state: MailState;
  endedAt: string | null;
  refusal: string | null;
  isAddressWrong: boolean;
  digestId: string | null;
}

type NewMailing = Pick<MailingRow, 'kind' | 'recordId'> &
  Partial<Pick<MailingRow, 'isEmergency' | 'details'>> & {
    /** Their ids, or a query of rows with an `id`. */
    recipients: Query | string[];
  };

export const mailingsOf = (database: Database, kind: string, recordId: string) =>
  database<MailingRow>(MAILINGS).where({ kind, recordId });

export const deliveriesOf = (database: Database, mailingId: string) =>
  database<DeliveryRow>(DELIVERIES).where({ mailingId });

/** From this many on, a query that was planned for an idle queue is felt. */
const MANY = 500;

/** Gives each a job of their own, and so their own retries. */
async function addJobs(transaction: Database, { isEmergency }: MailingRow, deliveries: { id: string }[]) {
  await inBatches(deliveries, (batch) =>
    transaction.raw('insert into runtime.outbox (type, "recordId") select ?, unnest(?::text[])', [
      isEmergency ? 'emergency.mail' : 'list.mail',
      batch.map(({ id }) => id),
    ]),
  );
  // Postgres believes for up to a minute that no job waits, and meanwhile compares each with every other.
  if (deliveries.length >= MANY)
    await transaction.raw(
      `analyze (skip_locked) runtime.outbox (type, "finishedAt", "gaveUpAt"), ${DELIVERIES} (state, "mailingId")`,
    );
}

/** Someone who is already in the mailing is left as they are. */
export async function addRecipients(
  transaction: Database,
  mailing: MailingRow,
  recipients: NewMailing['recipients'],
  state: 'waiting' | 'for-digest' = 'waiting',
) {
  const ids = Array.isArray(recipients)
    ? recipients
    : ((await recipients.clone().clear('select').pluck('id')) as string[]);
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
}

/** Settles who gets it, together with the change that asks for it. The words are made as each mail goes. */
export async function startMailing({ transaction }: Writer, { recipients, details, ...fields }: NewMailing) {
  const values = { ...fields, details: JSON.stringify(details) };
  const [mailing] = (await transaction(MAILINGS).insert(values, '*')) as [MailingRow];
  await addRecipients(transaction, mailing, recipients);
  return mailing;
}

/** Puts those copies in line that `which` picks out. */
export async function sendAgain(transaction: Database, mailing: MailingRow, which: Partial<DeliveryRow>) {
  const rows = await deliveriesOf(transaction, mailing.id)
    .where(which)
    .update({ state: 'waiting', endedAt: null, refusal: null }, ['id']);
  await addJobs(transaction, mailing, rows);
}

/** A mail that is on its way at this moment still goes, and is then counted as sent. */
export async function stopMailings(transaction: Database, kind: string, recordId: string) {
  await transaction.raw(
    `with stopped as (
        update ${DELIVERIES} set state = 'stopped', "endedAt" = now()
        where state = 'waiting' and "mailingId" in (?) returning id
      )
      update runtime.outbox set "finishedAt" = now() where "finishedAt" is null and "recordId" in (select id from stopped)`,
    [mailingsOf(transaction, kind, recordId).select('id')],
  );
}
