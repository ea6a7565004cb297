import { randomInt } from 'node:crypto';
import { hashToken, type Database } from '@cairn/runtime';
import { RECOVERY_CODES } from '../../core/tables';

const COUNT = 10;
const LENGTH = 16;
/** None of these is mistaken for another on paper. */
const ALPHABET = 'abcdefghjkmnpqrstuvwxyz23456789';

const normalize = (typed: string) => typed.toLowerCase().replace(/[^a-z\d]/g, '');

// A code has 79 random bits, so a fast hash is enough. It leaves out SECRET, so that codes outlive a change of it.
const toRow = (userId: string, code: string) => ({
  userId,
  codeHash: hashToken(`${userId} ${normalize(code)}`),
});

function makeCode() {
  const letters = Array.from({ length: LENGTH }, () => ALPHABET[randomInt(ALPHABET.length)]);
  return letters.join('').replace(/.{4}(?!$)/g, '$&-');
}

/** Told apart from an app's six digits by length, so that a slip in typing one gets the right message. */
export const looksLikeRecoveryCode = (typed: string) => normalize(typed).length > LENGTH / 2;

export const recoveryCodesOf = (database: Database, userId: string) =>
  database(RECOVERY_CODES).where({ userId });

export async function replaceRecoveryCodes(transaction: Database, userId: string) {
  const codes = Array.from({ length: COUNT }, makeCode);
  await recoveryCodesOf(transaction, userId).delete();
  await transaction(RECOVERY_CODES).insert(codes.map((code) => toRow(userId, code)));
  return codes;
}

export const spendRecoveryCode = async (transaction: Database, userId: string, typed: string) =>
  (await transaction(RECOVERY_CODES).where(toRow(userId, typed)).delete()) > 0;
