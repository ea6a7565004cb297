import { hashToken, type Database } from '@cairn/runtime';

/**
 * Addresses that unsubscribed and whose row the board has since deleted or edited. Only a hash is kept, so that
 * a deleted resident's address is not stored.
 */
const LEAVERS = 'content.leavers';

export const hashEmail = hashToken;

/** The hashes of all leavers, or of those among `emails`. */
export async function listLeavers(database: Database, emails?: string[]) {
  const query = database(LEAVERS);
  if (emails) void query.whereIn('emailHash', emails.map(hashEmail));
  return new Set(await query.pluck<string[]>('emailHash'));
}

export const rememberLeavers = (database: Database, hashes: string[]) =>
  database.raw(`insert into ${LEAVERS} select unnest(?::text[]) on conflict do nothing`, [hashes]);

/** Only the owner's own confirmation does this. */
export const forgetLeaver = (database: Database, email: string) =>
  database(LEAVERS)
    .where({ emailHash: hashEmail(email) })
    .delete();
