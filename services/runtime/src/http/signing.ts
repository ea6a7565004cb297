import { createHash, createHmac, timingSafeEqual } from 'node:crypto';
import type { Caller } from '../database/table';

export const CALL_HEADER = 'x-cairn-call';
const CALL_LIFETIME_MS = 30_000;

interface Call {
  method: string;
  url: string;
}

export function sign(secret: string, text: string) {
  return createHmac('sha256', secret).update(text).digest('base64url');
}

/** Compares in constant time, whatever the lengths. */
export function isSameSecret(a: string, b: string) {
  const digest = (text: string) => createHash('sha256').update(text).digest();
  return timingSafeEqual(digest(a), digest(b));
}

// The method and address are signed too, so a header is no use for any other call.
const computeSignature = (secret: string, { method, url }: Call, claims: string) =>
  sign(secret, `call ${method} ${url} ${claims}`);

/** All that a service is told about its caller. */
export function toClaims({
  actor,
  audience,
  permissions,
  ownerIds,
  requestId,
  network,
  timeZone,
}: Caller): Caller {
  return { actor, audience, permissions, ownerIds, requestId, network, timeZone };
}

export function signCall(secret: string, call: Call, caller: Caller, now = Date.now()) {
  const json = JSON.stringify({ ...toClaims(caller), until: now + CALL_LIFETIME_MS });
  const claims = Buffer.from(json).toString('base64url');
  return `${claims}.${computeSignature(secret, call, claims)}`;
}

/** The signed caller, or undefined when the header is missing, altered or expired. */
export function verifyCall(secret: string, call: Call, header = ''): Caller | undefined {
  const [claims = '', signature = ''] = header.split('.');
  if (!isSameSecret(signature, computeSignature(secret, call, claims))) return undefined;
  const { until, ...caller } = JSON.parse(Buffer.from(claims, 'base64url').toString()) as Caller & {
    until: number;
  };
  return until > Date.now() ? caller : undefined;
}
