import { randomInt } from 'node:crypto';
import { hashToken, inBatches, type Database } from '@cairn/runtime';
import { ownerLinks } from './owner-links.table';

/** Crockford's base 32, which leaves out the letters that look like digits. */
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';

const makeGroup = () => Array.from({ length: 4 }, () => ALPHABET[randomInt(ALPHABET.length)]).join('');

/** A code may be typed in any case, with any spacing, and with O for 0 or I and L for 1. */
export const hashCode = (code: string) =>
  hashToken(
    code
      .toUpperCase()
      .replace(/[^\dA-Z]/g, '')
      .replaceAll('O', '0')
      .replace(/[IL]/g, '1'),
  );

/** Makes a sign-in code for each person, by their id. Only hashes are stored, and earlier codes keep working. */
export async function issueOwnerCodes(database: Database, subscriberIds: string[]) {
  const codes = new Map(subscriberIds.map((id) => [id, [makeGroup(), makeGroup(), makeGroup()].join('-')]));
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
