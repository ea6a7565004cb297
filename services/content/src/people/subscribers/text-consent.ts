import { ApiError, type SubscriberChanges } from '@cairn/contracts';
import { nextTimestamps, type Database, type Revision, type Writer } from '@cairn/runtime';
import { listNumbers, parseAlertNumber } from '../phones/numbers';
import { PHONES, savePhone, TEXT_CODES, type PhoneRow } from '../phones/phones.table';
import { subscribers, type SubscriberRow } from './subscribers.table';

const STOPPED = 'This number replied STOP. Only they can undo that, by texting START to the site’s number';

/** Residents are locked before their number, here and in the board's edits. */
const lockResidents = ({ transaction }: Writer) =>
  transaction<SubscriberRow>(subscribers.name).orderBy('id').forUpdate();

const changeAll = (writer: Writer, rows: SubscriberRow[], set: Partial<SubscriberRow>) =>
  writer.saveAll(
    subscribers,
    rows.map((before) => ({ before, after: { ...before, ...nextTimestamps(before), ...set } })),
  );

/** Ends a number's alerts, for everyone who shares it. */
export async function endConsent(writer: Writer, number: string, { isStop = false } = {}) {
  const { transaction } = writer;
  const residents = await lockResidents(writer).where({ textNumber: number });
  await changeAll(writer, residents, { textNumber: null });
  const { isBlocked, confirmedAt, stoppedConsent } = await savePhone(transaction, number);
  const ended = isBlocked ? stoppedConsent : { confirmedAt, residentIds: residents.map(({ id }) => id) };
  await savePhone(transaction, number, {
    confirmedAt: null,
    leftAt: new Date().toISOString(),
    isBlocked: isBlocked || isStop,
    stoppedConsent: isStop ? ended : null,
  });
  await transaction(TEXT_CODES).where({ number }).update({ triesLeft: 0 });
}

/** For the number's own START: lifts the block, and brings back the consent that its STOP ended. */
export async function undoStop(writer: Writer, number: string) {
  const blocked = () => writer.transaction<PhoneRow>(PHONES).where({ number, isBlocked: true });
  const ids = (await blocked().first())?.stoppedConsent?.residentIds ?? [];
  const residents = await lockResidents(writer).whereIn('id', ids).whereNull('textNumber');
  const phone = await blocked().forUpdate().first();
  if (!phone) return;
  const theirs = residents.filter((row) => listNumbers(row).includes(number));
  const confirmedAt = phone.stoppedConsent?.confirmedAt ?? null;
  const leftAt = confirmedAt || theirs.length > 0 ? null : phone.leftAt;
  await blocked().update({ isBlocked: false, stoppedConsent: null, confirmedAt, leftAt });
  await changeAll(writer, theirs, { textNumber: number, isLandline: phone.isLandline });
}

const selectConfirmed = (database: Database) => database<PhoneRow>(PHONES).whereNotNull('confirmedAt');

/** Once its last resident has lost it, a number that was confirmed by code would go on where the board cannot see it. */
export async function releaseNumber(writer: Writer, number?: string | null) {
  if (!number || (await lockResidents(writer).where({ textNumber: number }).first())) return;
  if (await selectConfirmed(writer.transaction).where({ number }).first()) await endConsent(writer, number);
}

/** Marks, in rows that are about to be saved, each resident who is given a number that has confirmed already. */
export async function adoptConfirmedNumbers(database: Database, revisions: Revision<SubscriberRow>[]) {
  const rows = revisions.flatMap(({ before, after }) =>
    !after.textNumber &&
    (after.phone !== (before?.phone ?? null) || after.otherPhone !== (before?.otherPhone ?? null))
      ? after
      : [],
  );
  if (rows.length === 0) return;
  const confirmed = new Map((await selectConfirmed(database)).map((phone) => [phone.number, phone]));
  for (const row of confirmed.size > 0 ? rows : []) {
    const [phone] = listNumbers(row).flatMap((number) => confirmed.get(number) ?? []);
    if (phone) Object.assign(row, { textNumber: phone.number, isLandline: phone.isLandline });
  }
}

/** Whoever holds the phone has typed its code. That counts for each resident who has the number. */
export async function confirmConsent(
  writer: Writer,
  { number, isLandline, neighbourhoods }: Pick<PhoneRow, 'number' | 'isLandline' | 'neighbourhoods'>,
) {
  const likely = await lockResidents(writer).whereRaw(
    `regexp_replace(concat(phone, "otherPhone"), '\\D', '', 'g') like ?`,
    [`%${number.slice(-10)}%`],
  );
  const theirs = likely.filter(
    (row) => (row.textNumber ?? number) === number && listNumbers(row).includes(number),
  );
  const confirmedAt = new Date().toISOString();
  const phone = await savePhone(writer.transaction, number, {
    isLandline,
    neighbourhoods,
    confirmedAt,
    leftAt: null,
  });
  if (phone.isBlocked) throw new ApiError(409, STOPPED);
  await changeAll(writer, theirs, { textNumber: number, isLandline });
}

export async function markLandline(writer: Writer, number: string) {
  const set = { isLandline: true };
  await changeAll(writer, await lockResidents(writer).where({ textNumber: number, isLandline: false }), set);
  await savePhone(writer.transaction, number, set);
  await writer.transaction(TEXT_CODES).where({ number }).update(set);
}

/** Applies what the board recorded to a resident who has just been saved. */
export async function recordConsent(
  writer: Writer,
  row: SubscriberRow,
  { textAlerts, isLandline }: SubscriberChanges,
  before?: SubscriberRow,
) {
  const isSameNumber = row.textNumber === before?.textNumber;
  if (!isSameNumber) await releaseNumber(writer, before?.textNumber);
  // The board's form did not yet show what a new number had agreed to by itself.
  if (row.textNumber && !isSameNumber) return row;
  if (textAlerts === false && row.textNumber) {
    await endConsent(writer, row.textNumber);
    return writer.lock(subscribers, { id: row.id });
  }
  const textNumber = row.textNumber ?? (textAlerts && parseAlertNumber(row.phone, { isTrusted: true }));
  if (!textNumber) return row;
  // A second resident at a known landline does not make it a cell phone.
  const isStated = isLandline !== undefined && isLandline !== row.isLandline;
  if (row.textNumber && !isStated) return row;
  const phone = await savePhone(writer.transaction, textNumber, {
    leftAt: null,
    ...(isStated && { isLandline }),
  });
  if (phone.isBlocked) throw new ApiError(409, STOPPED, { textAlerts: STOPPED });
  return writer.update(subscribers, {
    where: { id: row.id },
    set: { textNumber, isLandline: phone.isLandline },
  });
}
