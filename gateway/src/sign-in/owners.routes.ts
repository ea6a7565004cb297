import { badInput, isApiError, type ownerRoutes } from '@cairn/contracts';
import type { RoutesOf, ServiceClient, SiteConfig } from '@cairn/runtime';
import type { Redis } from 'ioredis';
import type { GatewayHandlers } from '../guards/visit';
import type { Sessions } from './sessions';
import { createSignInThrottle } from './throttle';

interface OwnerParts {
  config: SiteConfig;
  services: ServiceClient;
  sessions: Sessions;
  redis: Redis;
}

type OwnerRoute = keyof typeof ownerRoutes & RoutesOf<'gateway'>;

const WRONG_CODE =
  'That code does not work. Check it against your latest letter, or ask the board for a new one';

export function ownerHandlers({
  config,
  services,
  sessions,
  redis,
}: OwnerParts): Pick<GatewayHandlers, OwnerRoute> {
  const { throttled } = createSignInThrottle(redis, config.secret);

  return {
    'POST /api/owner-links/use': async ({ visit, body }) => {
      // The link works once, so do not use it up while Redis is down and no session can start.
      await redis.ping();
      const { id, next } = await services.as(visit.caller)('POST /internal/owner-links/use', { body });
      await sessions.beginAsOwner(visit, id);
      return { next };
    },

    'POST /api/owner-codes/use': async ({ visit, body }) => {
      const { id } = await throttled(visit, 'a code', 'Too many wrong codes', () =>
        services.as(visit.caller)('POST /internal/owner-codes/use', { body }),
      ).catch((error: unknown) => {
        // A 401 would say that they had been signed out.
        throw isApiError(error, 401) ? badInput({ code: WRONG_CODE }) : error;
      });
      await sessions.beginAsOwner(visit, id);
    },
  };
}
