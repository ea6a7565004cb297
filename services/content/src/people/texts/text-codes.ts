import { createHmac } from 'node:crypto';
import { ApiError, badInput, type CodeRequest } from '@cairn/contracts';
import { holdLock, isSameSecret, write, type Caller, type Database, type Runtime } from '@cairn/runtime';
import type { PhoneTemplate } from '../mailings/channel';
import { MAILINGS, startMailing } from '../mailings/mailings.store';
import { parseAlertNumber } from '../phones/numbers';
import { PHONES, savePhone, TEXT_CODES, type PhoneRow } from '../phones/phones.table';
import { subscribers } from '../subscribers/subscribers.table';
import { confirmConsent } from '../subscribers/text-consent';

/** Codes in any 24 hours. The route also limits each network address. */
const MAX_FOR_NUMBER = 3;
const MAX_FOR_SITE = 200;
const CODE_MS = 15 * 60_000;
/** A request this soon after the last is a second press. */
const REPEAT_MS = 60_000;

type CodeRow = Pick<PhoneRow, 'id' | 'number' | 'isLandline' | 'neighbourhoods'> & { createdAt: string };

const codesWithin = (database: Database, milliseconds: number) =>
  database<CodeRow>(TEXT_CODES).whereRaw(`"createdAt" > now() - make_interval(secs => ?)`, [
    milliseconds / 1000,
  ]);

/** Six digits that follow from the row's id, so that no code is stored. */
export const deriveCode = (secret: string, id: string) =>
  String(createHmac('sha256', secret).update(`text code ${id}`).digest().readUInt32BE() % 1e6).padStart(
    6,
    '0',
  );

/** Sends a code, and changes nothing else. A number that replied STOP gets none, and the answer does not say so. */
export function requestCode(
  database: Database,
  caller: Caller,
  { phone, isLandline = false, neighbourhoods = [] }: CodeRequest,
) {
  const number = parseAlertNumber(phone);
  return write(database, caller, async (writer) => {
    const { transaction } = writer;
    await holdLock(transaction, 'text codes');
    if (await codesWithin(transaction, REPEAT_MS).where({ number, isLandline }).update({ neighbourhoods }))
      return;
    const today = await codesWithin(transaction, 86_400_000).pluck('number');
    if (today.filter((one) => one === number).length >= MAX_FOR_NUMBER)
      throw new ApiError(
        429,
        'This number has had three codes today. Try tomorrow, or ask the board to add it',
      );
    if (today.length >= MAX_FOR_SITE)
      throw new ApiError(
        429,
        'The site has sent all of today’s codes. Try tomorrow, or ask the board to add you',
      );

    const [{ id }] = (await transaction(TEXT_CODES).insert({ number, isLandline, neighbourhoods }, 'id')) as [
      CodeRow,
    ];
    const recipients = [(await savePhone(transaction, number)).id];
    const channel = isLandline ? 'call' : 'text';
    await startMailing(writer, { kind: 'text-code', recordId: id, channel, isEmergency: true, recipients });
  });
}

export async function confirmCode(
  { config, database }: Runtime,
  caller: Caller,
  phone: string,
  typed: string,
) {
  const number = parseAlertNumber(phone);
  // Each try is counted before it is checked, in a transaction that a wrong code does not roll back.
  const isConfirmed = await write(database, caller, async (writer) => {
    const open = await codesWithin(writer.transaction, CODE_MS)
      .where({ number })
      .where('triesLeft', '>', 0)
      .decrement('triesLeft', 1)
      .returning<CodeRow[]>('*');
    const match = open.find(({ id }) =>
      isSameSecret(deriveCode(config.secret, id), typed.replace(/\D/g, '')),
    );
    if (match) await confirmConsent(writer, match);
    return Boolean(match);
  });
  if (!isConfirmed)
    throw badInput({ code: 'That code is wrong, or too old. Check it, or ask for a new one' });
}

export function codeTemplates({ config }: Runtime): Record<string, PhoneTemplate> {
  const once =
    (toTitle: (recordId: string) => string, text: string): PhoneTemplate =>
    ({ recordId, createdAt }) => {
      const postedAt = Date.parse(createdAt);
      const times = { postedAt, staleAt: postedAt + CODE_MS };
      return Promise.resolve({
        title: toTitle(recordId),
        text,
        visibility: 'public',
        tag: recordId,
        ...times,
      });
    };
  return {
    'text-code': once(
      (id) => `Your code is ${deriveCode(config.secret, id)}`,
      'Enter it on the website to get alerts.',
    ),
    'test-text': once(() => 'This is a test', 'The website can reach this phone.'),
  };
}

/** Forgets old codes, and the numbers that never agreed or whose resident is gone. One that left is kept. */
export async function forgetUnusedNumbers(database: Database) {
  const isOld = `"createdAt" < now() - interval '2 days'`;
  await database(TEXT_CODES).whereRaw(isOld).delete();
  await database(MAILINGS).whereIn('kind', ['text-code', 'test-text']).whereRaw(isOld).delete();
  const unused = database(PHONES)
    .where({ confirmedAt: null, leftAt: null })
    .whereRaw(isOld)
    .whereNotIn('number', database(TEXT_CODES).select('number'))
    .whereNotExists(database(subscribers.name).whereRaw('"textNumber" = phones.number'));
  await database(PHONES).whereIn('id', unused.select('id').forUpdate().skipLocked()).delete();
}
