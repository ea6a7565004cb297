import { shorten, type PushPayload } from '@cairn/contracts';
import { runPrepared, type Runtime } from '@cairn/runtime';
import { LRUCache } from 'lru-cache';
import type { PhoneChannel } from '../mailings/channel';
import { post } from '../mailings/post';
import { derivePushKeys } from '../push/push-keys';
import { isPushService } from '../push/push-services';
import { pushSubscriptions, pushSubscriptionsIn, type PushRow } from '../push/push.store';

/** A push that goes twice only replaces itself, so any failure is tried again. */
export function createPushChannel({ config, database }: Runtime): PhoneChannel {
  const { publicKey, privateKey } = derivePushKeys(config.secret);
  const subject = config.publicUrl.startsWith('https:')
    ? config.publicUrl
    : `mailto:${config.mailFrom.address}`;
  // A token lasts 12 hours, and Apple asks for a new one at most once an hour.
  const tokens = new LRUCache<string, string>({ max: 100, ttl: 3_600_000 });

  return async ({ recipientId: id }, message, secondsLeft) => {
    const [row] = await runPrepared<PushRow>(
      database,
      pushSubscriptionsIn(database, message.neighbourhoods).where({ id }),
    );
    const words = message.visibility === 'public' ? message : message.publicWords;
    if (!row || !words || !isPushService(row.endpoint, config.pushServiceUrl)) return { state: 'skipped' };

    // At four bytes a character, this still fits the 4,096 bytes that every service takes.
    const payload: PushPayload = {
      title: shorten(words.title, 120),
      body: shorten(words.text, 400),
      path: words.path ?? '/',
      tag: message.tag,
      timestamp: message.postedAt,
      silent: Boolean(message.isQuiet),
    };
    // Most days nothing is pushed, and the library takes memory.
    const { default: webPush } = await import('web-push');
    const { origin } = new URL(row.endpoint);
    const token =
      tokens.get(origin) ??
      webPush.getVapidHeaders(origin, subject, publicKey, privateKey, 'aes128gcm').Authorization;
    if (!tokens.has(origin)) tokens.set(origin, token);
    const headers = {
      Authorization: token,
      'Content-Encoding': 'aes128gcm',
      'Content-Type': 'application/octet-stream',
      TTL: String(secondsLeft),
      Urgency: 'high',
      // The service keeps only the last of a topic for a phone that is off.
      Topic: message.tag.replaceAll('-', '').slice(0, 32),
    };
    const { cipherText } = webPush.encrypt(row.p256dh, row.auth, JSON.stringify(payload), 'aes128gcm');
    const { status } = await post(row.endpoint, headers, cipherText);

    if (status === undefined) throw new Error('The push service could not be reached');
    if (status < 300) return { state: 'sent' };
    if (status === 429 || status >= 500) throw new Error(`The push service is not taking them (${status})`);
    const isGone = status === 404 || status === 410;
    if (isGone) await pushSubscriptions(database).where({ id }).delete();
    const reason = isGone ? 'The phone no longer takes alerts' : `The push service refused it (${status})`;
    return { state: 'refused', reason, isAddressWrong: isGone };
  };
}
