import { ApiError, mapPage } from '@cairn/contracts';
import type { Handlers, RoutesOf, Runtime } from '@cairn/runtime';
import { presentAccount, presentUser } from './accounts.presenter';
import { createAccountStore } from './accounts.store';
import { verifyPassword } from './passwords';

type AccountRoutes = Exclude<
  RoutesOf<'identity'>,
  `${string}/${'invitations' | 'password-links' | 'mail-settings' | 'health'}${string}`
>;

export function accountHandlers({ database }: Runtime): Handlers<AccountRoutes> {
  const accounts = createAccountStore(database);

  return {
    'PUT /api/user': async ({ caller, body }) =>
      presentUser(await accounts.update(caller, caller.actor.id, body)),

    'GET /api/admin/users': async ({ query }) => mapPage(await accounts.list(query), presentUser),

    'GET /api/admin/users/:id': async ({ params }) => presentUser(await accounts.get(params.id)),

    'POST /api/admin/users': async ({ caller, body }) => presentUser(await accounts.create(caller, body)),

    'DELETE /api/admin/users/:id': ({ caller, params }) => accounts.remove(caller, params.id),

    'POST /internal/sign-in': async ({ body }) => {
      const row = await accounts.findByEmail(body.email);
      const isRight = await verifyPassword(body.password, row?.passwordHash);
      if (!row || !isRight) throw new ApiError(401, 'Login failed. Please check your credentials.');
      return presentAccount(row);
    },

    'GET /internal/accounts/:id': async ({ params }) => presentAccount(await accounts.get(params.id)),

    'PUT /internal/accounts/:id': async ({ caller, params, body }) =>
      presentAccount(await accounts.update(caller, params.id, body)),

    'GET /internal/users': async () => (await accounts.all()).map(presentUser),

    'GET /internal/account-count': () => accounts.count(),

    'POST /internal/first-account': async ({ caller, body }) =>
      presentAccount(await accounts.createFirst(caller, body)),
  };
}
