import type { secondStepRoutes } from '@cairn/contracts';
import type { Handlers, RoutesOf, Runtime } from '@cairn/runtime';
import { presentAccount } from '../accounts/accounts.presenter';
import { createMethodStore } from './methods.store';
import { createSignInStore } from './sign-in.store';

type OwnRoutes = keyof typeof secondStepRoutes & RoutesOf<'identity'>;

export function secondStepHandlers(runtime: Runtime): Handlers<OwnRoutes> {
  const { database, services } = runtime;
  const methods = createMethodStore(runtime);
  const signIns = createSignInStore(runtime);

  return {
    'POST /internal/accounts/:id/second-step/begin': async ({ params, body }) => ({
      token: await signIns.begin(params.id, body.credentialVersion),
    }),

    'POST /api/login/second-step/check': ({ body }) => signIns.listChoices(body.token),

    'POST /internal/second-step': async ({ caller, body }) =>
      presentAccount(database, await signIns.finish(caller, body)),

    'GET /api/user/second-step': ({ caller }) => methods.getStatus(caller.actor.id),

    async 'POST /internal/accounts/:id/second-step/setups'({ caller, params, body }) {
      const { name } = await services.as(caller)('GET /api/settings');
      return methods.beginSetup(params.id, body.method, name);
    },

    async 'POST /internal/accounts/:id/second-step/methods'({ caller, params, body }) {
      const { user, recoveryCodes } = await methods.add(caller, params.id, body);
      return { account: await presentAccount(database, user), recoveryCodes };
    },

    'DELETE /internal/accounts/:id/second-step/methods/:methodId': async ({ caller, params }) =>
      presentAccount(database, await methods.remove(caller, params.id, params.methodId)),

    'POST /internal/accounts/:id/second-step/recovery-codes': async ({ caller, params }) => ({
      recoveryCodes: await methods.replaceCodes(caller, params.id),
    }),

    'DELETE /internal/accounts/:id/second-step': ({ caller, params }) => methods.clear(caller, params.id),

    'PUT /internal/sign-in-policy': ({ caller, body }) => methods.setRequired(caller, body.isRequired),
  };
}
