import { hashToken, makeToken, firstOrThrow, type Database } from '@cairn/runtime';
import { allRsvps, rsvps } from './rsvps.store';

const LINKS = 'content.rsvp_links';

/** Each mail gets its own link. All of them work until the RSVP is deleted. */
export async function issueRsvpLink(database: Database, publicUrl: string, rsvpId: string) {
  const { token, tokenHash } = makeToken();
  await database(LINKS).insert({ rsvpId, tokenHash });
  return `${publicUrl}/rsvp?token=${token}`;
}

export function findRsvpByToken(database: Database, token: string) {
  const linked = database(LINKS)
    .select('rsvpId')
    .where({ tokenHash: hashToken(token) });
  return firstOrThrow(rsvps, allRsvps(database).whereIn('id', linked));
}
