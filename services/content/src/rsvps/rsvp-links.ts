import { createHash, randomBytes } from 'node:crypto';
import { oneOf, type Database } from '@cairn/runtime';
import { allRsvps, rsvps } from './rsvps.store';

const LINKS = 'content.rsvp_links';

const hashOf = (token: string) => createHash('sha256').update(token).digest('hex');

/** Each mail has a link of its own, and all work for as long as the answer stands. */
export async function issueRsvpLink(database: Database, publicUrl: string, rsvpId: string) {
  const token = randomBytes(32).toString('hex');
  await database(LINKS).insert({ rsvpId, tokenHash: hashOf(token) });
  return `${publicUrl}/rsvp?token=${token}`;
}

export function rsvpOfLink(database: Database, token: string) {
  const linked = database(LINKS)
    .select('rsvpId')
    .where({ tokenHash: hashOf(token) });
  return oneOf(rsvps, allRsvps(database).whereIn('id', linked));
}
