import { isApiError } from '@cairn/contracts';
import { sign } from '@cairn/runtime';
import type { Redis } from 'ioredis';
import { RateLimiterRedis } from 'rate-limiter-flexible';
import { throwTooManyRequests, findNetwork } from '../guards/networks';
import type { Visit } from '../guards/visit';

const WINDOW_SECONDS = 15 * 60;
const FAILURES_PER_ACCOUNT_AND_NETWORK = 10;
const FAILURES_PER_NETWORK = 30;

/** Every count includes the network address, so nobody can lock a board member out from elsewhere. */
export function createSignInThrottle(redis: Redis, secret: string) {
  const limiter = (keyPrefix: string, points: number) =>
    new RateLimiterRedis({ storeClient: redis, keyPrefix, points, duration: WINDOW_SECONDS });
  const perAccount = limiter('sign-in:account', FAILURES_PER_ACCOUNT_AND_NETWORK);
  const perNetwork = limiter('sign-in:network', FAILURES_PER_NETWORK);

  const accountKey = ({ request }: Visit, email: string) =>
    sign(secret, `throttle ${findNetwork(request)} ${email}`);

  async function throttled<Result>(
    visit: Visit,
    email: string,
    tooMany: string,
    attempt: () => Promise<Result>,
  ) {
    const network = findNetwork(visit.request);
    const account = accountKey(visit, email);
    try {
      // Counted beforehand, or a burst of guesses would all pass before the first had failed.
      await perNetwork.consume(network);
      await perAccount.consume(account);
    } catch (refusal) {
      throwTooManyRequests(refusal, visit.response, tooMany);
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
  }

  return {
    throttled,
    /** For someone who has proved in another way that the account is theirs. */
    resetFailures: (visit: Visit, email: string) => perAccount.delete(accountKey(visit, email)),
  };
}
