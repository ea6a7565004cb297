import {
  alreadySetUp,
  ApiError,
  badInput,
  CURRENT_PASSWORD_NEEDED,
  isApiError,
  type Account,
  type AccountChanges,
  type User,
  type ownerRoutes,
} from '@cairn/contracts';
import { isSameSecret, type ServiceClient, type SiteConfig } from '@cairn/runtime';
import type { Redis } from 'ioredis';
import type { GatewayHandlers, Visit } from '../guards/visit';
import { secondStepHandlers } from './second-step.routes';
import type { Sessions } from './sessions';
import { setupToken } from './setup-link';
import { createSignInThrottle } from './throttle';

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
}: AccountParts): Omit<GatewayHandlers, 'GET /api/admin/health' | keyof typeof ownerRoutes> {
  const { throttled, resetFailures } = createSignInThrottle(redis, config.secret);

  async function requireOpenSetup({ caller }: Visit, token: string) {
    if ((await services.as(caller)('GET /internal/account-count')) > 0) throw alreadySetUp();
    if (!isSameSecret(token, setupToken(config.secret))) {
      throw new ApiError(
        403,
        'This set-up link is not valid. Use the whole link that Cairn printed when it started',
      );
    }
  }

  async function changeAccount(visit: Visit, id: string, body: AccountChanges) {
    const account = await services.as(visit.caller)('PUT /internal/accounts/:id', { params: { id }, body });
    // A new password has ended all of that account's sessions. Renew the one that chose it.
    if (body.password && id === visit.user?.id) await sessions.begin(visit, account);
    return account.user;
  }

  const checkPassword = (visit: Visit, body: { email: string; password: string }, tooMany: string) =>
    throttled(visit, body.email, tooMany, () =>
      services.as(visit.caller)('POST /internal/sign-in', { body }),
    );

  async function confirmPassword(visit: Visit, password: string) {
    const { email } = visit.user as User;
    await checkPassword(visit, { email, password }, 'Too many wrong passwords').catch((error: unknown) => {
      // A 401 would say that they had been signed out.
      throw isApiError(error, 401)
        ? badInput({ currentPassword: 'That is not your current password' })
        : error;
    });
  }

  /** Every way in that starts from a password or a link ends here, so that none skips the second step. */
  async function signIn(visit: Visit, account: Account) {
    const { user, credentialVersion } = account;
    if (user.hasSecondStep) {
      const { token } = await services.as(visit.caller)('POST /internal/accounts/:id/second-step/begin', {
        params: { id: user.id },
        body: { credentialVersion },
      });
      const message = 'This account needs a second step: a code or a passkey';
      throw Object.assign(new ApiError(401, message), { secondStepToken: token });
    }
    await sessions.begin(visit, account);
    return user;
  }

  return {
    ...secondStepHandlers({ services, sessions, redis, confirmPassword }),

    'GET /api/user': ({ visit }) => Promise.resolve(visit.user as User),

    'POST /api/login': async ({ visit, body }) =>
      signIn(visit, await checkPassword(visit, body, 'Too many sign-in attempts')),

    'POST /api/logout': ({ visit }) => sessions.end(visit),

    'PUT /api/admin/users/:id': async ({ visit, params, body: { currentPassword, ...changes } }) => {
      const { id, email } = visit.user as User;
      // Either would let whoever finds a device signed in take the account.
      if (params.id === id && (changes.password || (changes.email ?? email) !== email)) {
        if (!currentPassword) throw badInput({ currentPassword: CURRENT_PASSWORD_NEEDED });
        await confirmPassword(visit, currentPassword);
      }
      return changeAccount(visit, params.id, changes);
    },

    'PUT /api/user/password': async ({ visit, body: { currentPassword, password } }) => {
      await confirmPassword(visit, currentPassword);
      await changeAccount(visit, (visit.user as User).id, { password });
    },

    'POST /api/admin/backups/pass': async ({ visit, body }) => {
      await confirmPassword(visit, body.currentPassword);
      const userId = (visit.user as User).id;
      return services.as(visit.caller)('POST /internal/backup-passes', { body: { userId } });
    },

    'POST /api/admin/offsite-backups/check': async ({ visit, body: { currentPassword, ...body } }) => {
      await confirmPassword(visit, currentPassword);
      return services.as(visit.caller)('POST /internal/offsite-backups/check', { body });
    },

    'PUT /api/admin/offsite-backups': async ({ visit, body: { currentPassword, ...body } }) => {
      await confirmPassword(visit, currentPassword);
      await services.as(visit.caller)('PUT /internal/offsite-backups', { body });
    },

    'POST /api/password-links/use': async ({ visit, body }) => {
      // The link works once, so do not use it up while Redis is down and no session can start.
      await redis.ping();
      const account = await services.as(visit.caller)('POST /internal/password-links/use', { body });
      await resetFailures(visit, account.user.email);
      return signIn(visit, account);
    },

    'GET /api/setup': ({ visit, query }) => requireOpenSetup(visit, query.token),

    'POST /api/setup': async ({ visit, body }) => {
      const {
        token,
        associationName: name,
        associationEmail: email,
        phone,
        mailingAddress,
        timeZone,
        ...person
      } = body;
      await requireOpenSetup(visit, token);
      // The account comes first: only one can be created, so the loser of a race changes nothing.
      const api = services.as(visit.caller);
      const account = await api('POST /internal/first-account', { body: person });
      await api('PUT /internal/settings', { body: { name, email, phone, mailingAddress, timeZone } });
      await afterWrite();
      await sessions.begin(visit, account);
      return account.user;
    },
  };
}
