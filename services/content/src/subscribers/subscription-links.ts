import { hashOfToken, makeToken, type Database } from '@cairn/runtime';

const LINKS = 'content.subscription_links';

/** Makes one more token, and leaves those in earlier mail working. Only the answer holds it. */
export async function linksFor(database: Database, publicUrl: string, subscriberId: string) {
  const { token, tokenHash } = makeToken();
  await database(LINKS).insert({ tokenHash, subscriberId });
  const linkTo = (page: string) => `${publicUrl}/subscription/${page}?token=${token}`;
  return { confirm: linkTo('confirm'), change: linkTo('change'), unsubscribe: linkTo('unsubscribe') };
}

export async function subscriberIdOf(database: Database, token: string) {
  const link = await database(LINKS)
    .where({ tokenHash: hashOfToken(token) })
    .first<{ subscriberId: string } | undefined>('subscriberId');
  return link?.subscriberId;
}

/** A link works until its owner has had a newer one for a year. */
export function forgetOldLinks(database: Database) {
  return database.raw(`
    delete from ${LINKS} old using (
      select "subscriberId", max("createdAt") as newest from ${LINKS}
      where "createdAt" < now() - interval '1 year' group by 1
    ) kept where old."subscriberId" = kept."subscriberId" and old."createdAt" < kept.newest`);
}
