import { createHash, randomBytes } from 'node:crypto';
import { INVITATION_DAYS, RESET_LINK_HOURS } from '@cairn/contracts';
import type { Database } from '@cairn/runtime';
import { LINKS } from '../tables';

type Purpose = { userId: string; requestId?: string } | { invitationId: string; copiedById?: string };

interface LinkRow {
  tokenHash: string;
  userId: string | null;
  invitationId: string | null;
  requestId: string | null;
}

// A token is 256 random bits, so a fast hash is enough.
const hashOf = (token: string) => createHash('sha256').update(token).digest('hex');

export const workingLinks = (database: Database) => database<LinkRow>(LINKS).whereRaw('"expiresAt" > now()');

export const findLink = (database: Database, token: string) =>
  workingLinks(database)
    .where({ tokenHash: hashOf(token) })
    .first();

/** Makes one more link, and leaves the others working. Only the answer holds its token. */
export async function issueLink(database: Database, publicUrl: string, purpose: Purpose) {
  // Hex, because mail programs leave a final "-" or "_" out of a link.
  const token = randomBytes(32).toString('hex');
  const hours = 'userId' in purpose ? RESET_LINK_HOURS : INVITATION_DAYS * 24;
  const expiresAt = database.raw('now() + make_interval(hours => ?)', [hours]);
  await database(LINKS).insert({ ...purpose, tokenHash: hashOf(token), expiresAt });
  return `${publicUrl}/choose-password?token=${token}`;
}
