import type { secondStepRoutes, User } from '@cairn/contracts';
import type { ServiceClient } from '@cairn/runtime';
import type { Redis } from 'ioredis';
import type { GatewayHandlers, Visit } from '../guards/visit';
import type { Sessions } from './sessions';

interface SecondStepParts {
  services: ServiceClient;
  sessions: Sessions;
  redis: Redis;
  confirmPassword: (visit: Visit, password: string) => Promise<void>;
}

const ownId = (visit: Visit) => (visit.user as User).id;

export function secondStepHandlers({
  services,
  sessions,
  redis,
  confirmPassword,
}: SecondStepParts): Pick<GatewayHandlers, keyof typeof secondStepRoutes & keyof GatewayHandlers> {
  /** A client for someone who has just given their password again. */
  async function confirmed(visit: Visit, { currentPassword }: { currentPassword: string }) {
    await confirmPassword(visit, currentPassword);
    return services.as(visit.caller);
  }

  return {
    async 'POST /api/login/second-step'({ visit, body }) {
      // A code works once, so do not use it up while Redis is down and no session can start.
      await redis.ping();
      const account = await services.as(visit.caller)('POST /internal/second-step', { body });
      await sessions.begin(visit, account);
      return account.user;
    },

    async 'POST /api/user/second-step/setups'({ visit, body }) {
      const api = await confirmed(visit, body);
      return api('POST /internal/accounts/:id/second-step/setups', {
        params: { id: ownId(visit) },
        body: { method: body.method },
      });
    },

    // These two can end all of the account's sessions, so they renew the one that asked.
    async 'POST /api/user/second-step/methods'({ visit, body }) {
      const api = services.as(visit.caller);
      const params = { id: ownId(visit) };
      const { account, recoveryCodes } = await api('POST /internal/accounts/:id/second-step/methods', {
        params,
        body,
      });
      await sessions.begin(visit, account);
      return { recoveryCodes };
    },

    async 'POST /api/user/second-step/methods/:id/remove'({ visit, params: { id: methodId }, body }) {
      const api = await confirmed(visit, body);
      const params = { id: ownId(visit), methodId };
      await sessions.begin(
        visit,
        await api('DELETE /internal/accounts/:id/second-step/methods/:methodId', { params }),
      );
    },

    async 'POST /api/user/second-step/recovery-codes'({ visit, body }) {
      const api = await confirmed(visit, body);
      return api('POST /internal/accounts/:id/second-step/recovery-codes', { params: { id: ownId(visit) } });
    },

    async 'POST /api/admin/users/:id/second-step/clear'({ visit, params, body }) {
      const api = await confirmed(visit, body);
      await api('DELETE /internal/accounts/:id/second-step', { params });
    },

    async 'PUT /api/admin/sign-in-policy'({ visit, body }) {
      const api = await confirmed(visit, body);
      await api('PUT /internal/sign-in-policy', { body: { isRequired: body.isRequired } });
    },
  };
}
