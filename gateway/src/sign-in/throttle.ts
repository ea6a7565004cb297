import { ApiError, isApiError } from '@cairn/contracts';
import { sign } from '@cairn/runtime';
import type { Redis } from 'ioredis';
import ipaddr from 'ipaddr.js';
import { RateLimiterRedis, RateLimiterRes } from 'rate-limiter-flexible';
import type { Visit } from './sessions';

const WINDOW_SECONDS = 15 * 60;
const FAILURES_PER_ACCOUNT_AND_NETWORK = 10;
const FAILURES_PER_NETWORK = 30;

/** One household holds a whole IPv6 /64, so that is what counts as one address. */
function networkOf(forwarded = '') {
  // Some proxies add the visitor's port, which is new with each connection.
  const address = forwarded.replace(/^\[(.+)\](?::\d+)?$|^([\d.]+):\d+$/, '$1$2');
  if (!ipaddr.isValid(address)) return address;
  const parsed = ipaddr.process(address);
  return 'parts' in parsed ? parsed.parts.slice(0, 4).join(':') : parsed.toString();
}

/** Every count includes the network address, so nobody can lock a board member out from elsewhere. */
export function createSignInThrottle(redis: Redis, secret: string) {
  const limiter = (keyPrefix: string, points: number) =>
    new RateLimiterRedis({ storeClient: redis, keyPrefix, points, duration: WINDOW_SECONDS });
  const perAccount = limiter('sign-in:account', FAILURES_PER_ACCOUNT_AND_NETWORK);
  const perNetwork = limiter('sign-in:network', FAILURES_PER_NETWORK);

  return async function throttled<Result>(
    { request, response }: Visit,
    email: string,
    attempt: () => Promise<Result>,
  ) {
    const network = networkOf(request.ip);
    const account = sign(secret, `throttle ${network} ${email}`);
    try {
      // Counted beforehand, or a burst of guesses would all pass before the first had failed.
      await perNetwork.consume(network);
      await perAccount.consume(account);
    } catch (refusal) {
      if (!(refusal instanceof RateLimiterRes)) throw refusal;
      response.set('Retry-After', String(Math.ceil(refusal.msBeforeNext / 1000)));
      const minutes = Math.ceil(refusal.msBeforeNext / 60_000);
      throw new ApiError(
        429,
        `Too many sign-in attempts. Please try again in ${minutes} minute${minutes === 1 ? '' : 's'}.`,
      );
    }

    try {
      const result = await attempt();
      await Promise.all([perNetwork.reward(network), perAccount.delete(account)]);
      return result;
    } catch (error) {
      if (!isApiError(error, 401))
        await Promise.all([perNetwork.reward(network), perAccount.reward(account)]);
      throw error;
    }
  };
}
