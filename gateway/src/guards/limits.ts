import { can, type ApiResponse, type Route } from '@cairn/contracts';
import type { Redis } from 'ioredis';
import { RateLimiterMemory, RateLimiterRedis, RateLimiterRes } from 'rate-limiter-flexible';
import type { Visit } from './visit';
import { throwTooManyRequests, findNetwork } from './networks';

/** Enforces a route's `limit` per network address. With Redis down, each gateway counts in memory. */
export function createLimits(redis: Redis) {
  const limiters = new Map<string, RateLimiterRedis>();

  return async function limited(
    key: string,
    { limit, status }: Route,
    visit: Visit,
    call: () => Promise<ApiResponse>,
  ) {
    if (!limit || (limit.spares && can(visit.caller, limit.spares))) return call();
    const allowance = { keyPrefix: `limit:${key}`, points: limit.accepted, duration: limit.minutes * 60 };
    const limiter =
      limiters.get(key) ??
      new RateLimiterRedis({
        ...allowance,
        storeClient: redis,
        insuranceLimiter: new RateLimiterMemory(allowance),
      });
    limiters.set(key, limiter);

    const network = findNetwork(visit.request);
    let isAccepted = false;
    try {
      // Counted beforehand, or a burst would all pass. Refunded if the call is not accepted.
      try {
        await limiter.consume(network);
      } catch (refusal) {
        if ('tooMany' in limit) throwTooManyRequests(refusal, visit.response, limit.tooMany);
        if (!(refusal instanceof RateLimiterRes)) throw refusal;
        return { status: status ?? 200, body: { message: limit.answerAnyway } };
      }
      const response = await call();
      isAccepted = response.status < 400 && !response.isReplay;
      return response;
    } finally {
      if (!isAccepted) await limiter.reward(network);
    }
  };
}

export type Limited = ReturnType<typeof createLimits>;
