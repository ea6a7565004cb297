import { hashToken, makeToken, type Database } from '@cairn/runtime';
import { listHolders } from './subscribers.table';

export const LINKS = 'content.subscription_links';

/** Issues a new token, of which only the hash is stored. Earlier tokens keep working. */
export async function issueSubscriptionLinks(
  database: Database,
  publicUrl: string,
  subscriberId: string,
  requestId?: string,
) {
  const { token, tokenHash } = makeToken();
  await database(LINKS).insert({ tokenHash, subscriberId, requestId });
  const linkTo = (page: string) => `${publicUrl}/subscription/${page}?token=${token}`;
  return { confirm: linkTo('confirm'), change: linkTo('change'), unsubscribe: linkTo('unsubscribe') };
}

/** Whose link it is, and the request that it confirms, if any. */
export function findLink(database: Database, token: string) {
  return database(LINKS)
    .where({ tokenHash: hashToken(token) })
    .first<{ subscriberId: string; requestId: string | null } | undefined>('subscriberId', 'requestId');
}

export const forgetLinks = (database: Database, subscriberIds: string[]) =>
  database(LINKS).whereIn('subscriberId', subscriberIds).delete();

/** Gives the links that were mailed to an address to its next holder. */
export const moveLinks = (database: Database, email: string, subscriberId: string) =>
  database(LINKS)
    .whereIn('subscriberId', listHolders(database).where({ email }).select('id'))
    .update({ subscriberId });

/** A link works until its owner has had a newer one for a year. */
export function forgetOldLinks(database: Database) {
  return database.raw(`
    delete from ${LINKS} old using (
      select "subscriberId", max("createdAt") as newest from ${LINKS}
      where "createdAt" < now() - interval '1 year' group by 1
    ) kept where old."subscriberId" = kept."subscriberId" and old."createdAt" < kept.newest`);
}
