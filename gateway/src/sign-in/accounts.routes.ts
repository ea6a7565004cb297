import { alreadySetUp, ApiError, type AnswerOf, type ParsedOf, type User } from '@cairn/contracts';
import { isSameSecret, type RoutesOf, type ServiceClient, type SiteConfig } from '@cairn/runtime';
import type { Redis } from 'ioredis';
import type { Sessions, Visit } from './sessions';
import { setupToken } from './setup-link';
import { createSignInThrottle } from './throttle';

export type GatewayHandlers = {
  [Key in RoutesOf<'gateway'>]: (call: {
    visit: Visit;
    query: ParsedOf<Key, 'query'>;
    body: ParsedOf<Key, 'body'>;
  }) => Promise<AnswerOf<Key>>;
};

interface AccountParts {
  config: SiteConfig;
  services: ServiceClient;
  sessions: Sessions;
  redis: Redis;
  afterWrite: () => Promise<void>;
}

export function accountHandlers({
  config,
  services,
  sessions,
  redis,
  afterWrite,
}: AccountParts): GatewayHandlers {
  const throttled = createSignInThrottle(redis, config.secret);

  async function requireOpenSetup({ caller }: Visit, token: string) {
    if ((await services.as(caller)('GET /internal/account-count')) > 0) throw alreadySetUp();
    if (!isSameSecret(token, setupToken(config.secret))) {
      throw new ApiError(
        403,
        'This set-up link is not valid. Use the whole link that Cairn printed when it started',
      );
    }
  }

  return {
    'GET /api/user': ({ visit }) => Promise.resolve(visit.user as User),

    'POST /api/login': async ({ visit, body }) => {
      const signIn = () => services.as(visit.caller)('POST /internal/sign-in', { body });
      const account = await throttled(visit, body.email, signIn);
      await sessions.begin(visit, account);
      return account.user;
    },

    'POST /api/logout': ({ visit }) => sessions.end(visit),

    'GET /api/setup': ({ visit, query }) => requireOpenSetup(visit, query.token),

    'POST /api/setup': async ({ visit, body }) => {
      const {
        token,
        associationName: name,
        associationEmail: email,
        phone,
        mailingAddress,
        ...person
      } = body;
      await requireOpenSetup(visit, token);
      // The account comes first, because only one can be made: whoever is too late changes nothing.
      const api = services.as(visit.caller);
      const account = await api('POST /internal/first-account', { body: person });
      await api('PUT /internal/settings', { body: { name, email, phone, mailingAddress } });
      await afterWrite();
      await sessions.begin(visit, account);
      return account.user;
    },
  };
}
