import { isApiError } from '@cairn/contracts';
import { sign } from '@cairn/runtime';
import type { Redis } from 'ioredis';
import { RateLimiterRedis } from 'rate-limiter-flexible';
import { askToWait, networkOf } from '../guards/networks';
import type { Visit } from './sessions';

const WINDOW_SECONDS = 15 * 60;
const FAILURES_PER_ACCOUNT_AND_NETWORK = 10;
const FAILURES_PER_NETWORK = 30;

/** Every count includes the network address, so nobody can lock a board member out from elsewhere. */
export function createSignInThrottle(redis: Redis, secret: string) {
  const limiter = (keyPrefix: string, points: number) =>
    new RateLimiterRedis({ storeClient: redis, keyPrefix, points, duration: WINDOW_SECONDS });
  const perAccount = limiter('sign-in:account', FAILURES_PER_ACCOUNT_AND_NETWORK);
  const perNetwork = limiter('sign-in:network', FAILURES_PER_NETWORK);

  return async function throttled<Result>(
    { request, response }: Visit,
    email: string,
    tooMany: string,
    attempt: () => Promise<Result>,
  ) {
    const network = networkOf(request);
    const account = sign(secret, `throttle ${network} ${email}`);
    try {
      // Counted beforehand, or a burst of guesses would all pass before the first had failed.
      await perNetwork.consume(network);
      await perAccount.consume(account);
    } catch (refusal) {
      askToWait(refusal, response, tooMany);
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
