import { INVITATION_DAYS, RESET_LINK_HOURS } from '@cairn/contracts';
import { hashToken, makeToken, type Database } from '@cairn/runtime';
import { LINKS } from './tables';

type Purpose = { userId: string; requestId?: string } | { invitationId: string; copiedById?: string };

interface LinkRow {
  tokenHash: string;
  userId: string | null;
  invitationId: string | null;
  requestId: string | null;
}

export const workingLinks = (database: Database) => database<LinkRow>(LINKS).whereRaw('"expiresAt" > now()');

export const findLink = (database: Database, token: string) =>
  workingLinks(database)
    .where({ tokenHash: hashToken(token) })
    .first();

/** Issues a link without revoking others. Only the token's hash is stored. */
export async function issueLink(database: Database, publicUrl: string, purpose: Purpose) {
  const { token, tokenHash } = makeToken();
  const hours = 'userId' in purpose ? RESET_LINK_HOURS : INVITATION_DAYS * 24;
  const expiresAt = database.raw('now() + make_interval(hours => ?)', [hours]);
  await database(LINKS).insert({ ...purpose, tokenHash, expiresAt });
  return `${publicUrl}/choose-password?token=${token}`;
}
