import { createHmac } from 'node:crypto';
import type { TwilioDetails } from '@cairn/contracts';
import { isSameSecret, type Config } from '@cairn/runtime';

/** Longer than fetch's 10 seconds to connect, so that a host which is down is told from a lost answer. */
const TIMEOUT_MS = 15_000;
/** Failures from before the request was written. */
const NEVER_SENT =
  /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|E(HOST|NET)UNREACH|UND_ERR_CONNECT_TIMEOUT)$|CERT|^UNABLE_TO_/;

type Answer = { state: 'sent' } | { state: 'unknown' } | { state: 'refused'; code: number };

/** Creates a message or a call. It throws only when Twilio is known not to have taken it. */
export async function postToTwilio(
  { twilioApiUrl = 'https://api.twilio.com' }: Config,
  { accountSid, authToken, from }: TwilioDetails,
  resource: 'Messages' | 'Calls',
  fields: Record<string, string>,
): Promise<Answer> {
  const response = await fetch(
    `${twilioApiUrl.replace(/\/$/, '')}/2010-04-01/Accounts/${accountSid}/${resource}.json`,
    {
      method: 'POST',
      redirect: 'manual',
      signal: AbortSignal.timeout(TIMEOUT_MS),
      headers: { Authorization: `Basic ${Buffer.from(`${accountSid}:${authToken}`).toString('base64')}` },
      body: new URLSearchParams({ From: from, ...fields }),
    },
  ).catch(({ cause }: { cause?: { code?: string; syscall?: string } }) => {
    if (cause?.syscall === 'connect' || NEVER_SENT.test(cause?.code ?? ''))
      throw new Error('Twilio could not be reached');
    return undefined;
  });
  if (!response) return { state: 'unknown' };

  const { ok, status } = response;
  const body = (await response.json().catch(() => null)) as { code?: number } | null;
  if (ok) return { state: 'sent' };
  if (status === 401)
    throw new Error('Twilio did not accept the Account SID and Auth Token, or the account is suspended');
  if (status === 429 || status === 503) throw new Error(`Twilio is not taking them (${status})`);
  return status >= 500 ? { state: 'unknown' } : { state: 'refused', code: Number(body?.code ?? status) };
}

/** Twilio refuses a message whose callback is a local address. */
export const findWebhookUrl = ({ publicUrl, isPublicUrlSet, twilioApiUrl }: Config, path: string) =>
  isPublicUrlSet || twilioApiUrl ? `${publicUrl}/api/twilio/${path}` : undefined;

/** https://www.twilio.com/docs/usage/security#validating-requests */
export function isSignedByTwilio(authToken: string, url: string, form: URLSearchParams, signature = '') {
  const sorted = new URLSearchParams(form);
  sorted.sort();
  const signed = url + [...sorted].flat().join('');
  return isSameSecret(signature, createHmac('sha1', authToken).update(signed).digest('base64'));
}
