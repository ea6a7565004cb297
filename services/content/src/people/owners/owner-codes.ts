import { randomBytes } from 'node:crypto';
import { hashToken, inBatches, type Database } from '@cairn/runtime';
import { ownerLinks } from './owner-links.table';

/** Crockford's base 32, which leaves out the letters that look like digits. */
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';

/** Twelve characters in three groups, from the first twelve bytes. */
export const formatCode = (bytes: Buffer) =>
  [...bytes.subarray(0, 12)]
    .map((byte, place) => (place > 0 && place % 4 === 0 ? '-' : '') + ALPHABET.charAt(byte % ALPHABET.length))
    .join('');

export const makeCode = () => formatCode(randomBytes(12));

/** A code may be typed in any case, with any spacing, and with O for 0 or I and L for 1. */
export const normalizeCode = (code: string) =>
  code
    .toUpperCase()
    .replace(/[^\dA-Z]/g, '')
    .replaceAll('O', '0')
    .replace(/[IL]/g, '1');

export const hashCode = (code: string) => hashToken(normalizeCode(code));

/** Makes a sign-in code for each person, by their id. Only hashes are stored, and earlier codes keep working. */
export async function issueOwnerCodes(database: Database, subscriberIds: string[]) {
  const codes = new Map(subscriberIds.map((id) => [id, makeCode()]));
  await inBatches([...codes], (batch) =>
    ownerLinks(database).insert(
      batch.map(([subscriberId, code]) => ({
        subscriberId,
        purpose: 'code' as const,
        tokenHash: hashCode(code),
      })),
    ),
  );
  return codes;
}
