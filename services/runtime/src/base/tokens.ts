import { createHash, randomBytes } from 'node:crypto';

// A token is 256 random bits, so a fast hash is enough.
export const hashToken = (token: string) => createHash('sha256').update(token).digest('hex');

/** For a link in a mail. Only the hash is stored. */
export function makeToken() {
  // Hex, because mail programs leave a final "-" or "_" out of a link.
  const token = randomBytes(32).toString('hex');
  return { token, tokenHash: hashToken(token) };
}
