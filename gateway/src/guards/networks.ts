import { ApiError } from '@cairn/contracts';
import type { Request, Response } from 'express';
import ipaddr from 'ipaddr.js';
import { LRUCache } from 'lru-cache';
import { RateLimiterRes } from 'rate-limiter-flexible';

/** One household holds a whole IPv6 /64, so that is what counts as one address. */
function toNetwork(ip: string) {
  // Some proxies add the visitor's port, which is new with each connection.
  const address = ip.replace(/^\[(.+)\](?::\d+)?$|^([\d.]+):\d+$/, '$1$2');
  if (!ipaddr.isValid(address)) return address;
  const parsed = ipaddr.process(address);
  return 'parts' in parsed ? parsed.parts.slice(0, 4).join(':') : parsed.toString();
}

const networks = new LRUCache<string, string>({ max: 1000, memoMethod: toNetwork });

export const findNetwork = ({ ip = '' }: Request) => networks.memo(ip);

/** Turns a limiter's refusal into a 429 that says how long to wait. */
export function throwTooManyRequests(refusal: unknown, response: Response, tooMany: string): never {
  if (!(refusal instanceof RateLimiterRes)) throw refusal;
  response.set('Retry-After', String(Math.ceil(refusal.msBeforeNext / 1000)));
  const minutes = Math.ceil(refusal.msBeforeNext / 60_000);
  const wait =
    minutes > 120 ? `${Math.ceil(minutes / 60)} hours` : `${minutes} minute${minutes === 1 ? '' : 's'}`;
  throw new ApiError(429, `${tooMany}. Please try again in ${wait}.`);
}
