import { ECDH } from 'node:crypto';
import { ApiError, badInput, type NewPushSubscription } from '@cairn/contracts';
import { countRows, write, type Caller, type Database, type Runtime } from '@cairn/runtime';
import { CHOSE_ANY } from '../subscribers/audience';
import { isPushService } from './push-services';

export const PUSH_SUBSCRIPTIONS = 'content.push_subscriptions';
const MAX_SUBSCRIPTIONS = 20_000;

export interface PushRow {
  id: string;
  endpoint: string;
  p256dh: string;
  auth: string;
  /** Empty means all. */
  neighbourhoods: string[];
  /** The owner who was signed in. It only counts their lot as reached: the phone still gets what visitors may see. */
  subscriberId: string | null;
}

export const pushSubscriptions = (database: Database) => database<PushRow>(PUSH_SUBSCRIPTIONS);

export const pushSubscriptionsIn = (database: Database, neighbourhoods: string[] = []) =>
  neighbourhoods.length > 0
    ? pushSubscriptions(database).whereRaw(CHOSE_ANY, [neighbourhoods])
    : pushSubscriptions(database);

/** As unpadded base64url, or undefined unless they are what RFC 8291 asks for. */
function parseKeys(keys: NewPushSubscription['keys']) {
  const auth = Buffer.from(keys.auth, 'base64url');
  try {
    const point = ECDH.convertKey(keys.p256dh, 'prime256v1', 'base64url', 'base64url') as string;
    return auth.length === 16 && point.length === 87
      ? { p256dh: point, auth: auth.toString('base64url') }
      : undefined;
  } catch {
    return undefined;
  }
}

/** Knowing an endpoint, which only its browser does, is all it takes to change it. */
export function savePushSubscription(
  { config, database }: Runtime,
  caller: Caller,
  { endpoint, replaces = endpoint, neighbourhoods, ...given }: NewPushSubscription,
) {
  if (!isPushService(endpoint, config.pushServiceUrl))
    throw badInput({ endpoint: 'This browser uses a push service that the site does not know' });
  const keys = parseKeys(given.keys);
  if (!keys) throw badInput({ keys: 'These are not the keys of a push subscription' });

  return write(database, caller, async ({ transaction }) => {
    const earlier = await pushSubscriptions(transaction).where({ endpoint: replaces }).first();
    if (!earlier && (await countRows(pushSubscriptions(transaction))) >= MAX_SUBSCRIPTIONS)
      throw new ApiError(429, 'The site cannot take any more phones. Please tell the board');
    if (replaces !== endpoint) await pushSubscriptions(transaction).where({ endpoint: replaces }).delete();
    await pushSubscriptions(transaction)
      .insert({
        endpoint,
        ...keys,
        neighbourhoods: neighbourhoods ?? earlier?.neighbourhoods ?? [],
        subscriberId: caller.ownerIds?.[0] ?? earlier?.subscriberId ?? null,
      })
      .onConflict('endpoint')
      .merge();
  });
}
