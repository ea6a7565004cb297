import { ApiError, type SubscriberChanges } from '@cairn/contracts';
import { nextTimestamps, type Writer } from '@cairn/runtime';
import { listNumbers, parseAlertNumber } from '../phones/numbers';
import { savePhone, TEXT_CODES, type PhoneRow } from '../phones/phones.table';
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
  await changeAll(writer, await lockResidents(writer).where({ textNumber: number }), { textNumber: null });
  const leftAt = new Date().toISOString();
  await savePhone(writer.transaction, number, {
    confirmedAt: null,
    leftAt,
    ...(isStop && { isBlocked: true }),
  });
  await writer.transaction(TEXT_CODES).where({ number }).update({ triesLeft: 0 });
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
) {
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
