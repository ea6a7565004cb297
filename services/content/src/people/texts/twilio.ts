import { createHmac } from 'node:crypto';
import type { TwilioDetails } from '@cairn/contracts';
import { isSameSecret, type Config } from '@cairn/runtime';
import { post } from '../mailings/post';

type Answer = { state: 'sent' } | { state: 'unknown' } | { state: 'refused'; code: number };

/** Creates a message or a call. It throws only when Twilio is known not to have taken it. */
export async function postToTwilio(
  { twilioApiUrl = 'https://api.twilio.com' }: Config,
  { accountSid, authToken, from }: TwilioDetails,
  resource: 'Messages' | 'Calls',
  fields: Record<string, string>,
): Promise<Answer> {
  const answer = await post(
    `${twilioApiUrl.replace(/\/$/, '')}/2010-04-01/Accounts/${accountSid}/${resource}.json`,
    {
      Authorization: `Basic ${Buffer.from(`${accountSid}:${authToken}`).toString('base64')}`,
      'Content-Type': 'application/x-www-form-urlencoded',
    },
    String(new URLSearchParams({ From: from, ...fields })),
  );
  if (answer.status === undefined) {
    if (answer.wasConnected) return { state: 'unknown' };
    throw new Error('Twilio could not be reached');
  }

  const { status, body } = answer;
  if (status < 300) return { state: 'sent' };
  if (status === 401)
    throw new Error('Twilio did not accept the Account SID and Auth Token, or the account is suspended');
  if (status === 429 || status === 503) throw new Error(`Twilio is not taking them (${status})`);
  return status >= 500
    ? { state: 'unknown' }
    : { state: 'refused', code: Number(/"code":\s*(\d+)/.exec(body)?.[1] ?? status) };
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
