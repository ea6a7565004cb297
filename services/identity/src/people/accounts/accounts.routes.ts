import { ApiError, mapPage } from '@cairn/contracts';
import type { Handlers, RoutesOf, Runtime } from '@cairn/runtime';
import { getPolicy, type UserRow } from '../../core/tables';
import { presentAccount, presentUser } from './accounts.presenter';
import { createAccountStore } from './accounts.store';
import { verifyPassword } from './passwords';

type AccountRoutes = Exclude<
  RoutesOf<'identity'>,
  `${string}/${'invitations' | 'password-links' | 'mail-settings' | 'health' | 'second-step' | 'sign-in-policy'}${string}`
>;

export function accountHandlers({ database }: Runtime): Handlers<AccountRoutes> {
  const accounts = createAccountStore(database);
  const presentOne = async (row: UserRow) => presentUser(row, await getPolicy(database));

  return {
    'PUT /api/user': async ({ caller, body }) =>
      presentOne(await accounts.update(caller, caller.actor.id, body)),

    'GET /api/admin/users': async ({ query }) => {
      const policy = await getPolicy(database);
      return mapPage(await accounts.list(query), (row) => presentUser(row, policy));
    },

    'GET /api/admin/users/:id': async ({ params }) => presentOne(await accounts.get(params.id)),

    'POST /api/admin/users': async ({ caller, body }) => presentOne(await accounts.create(caller, body)),

    'DELETE /api/admin/users/:id': ({ caller, params }) => accounts.remove(caller, params.id),

    'POST /internal/sign-in': async ({ body }) => {
      const row = await accounts.findByEmail(body.email);
      const isRight = await verifyPassword(body.password, row?.passwordHash);
      if (!row || !isRight) throw new ApiError(401, 'Login failed. Please check your credentials.');
      return presentAccount(database, row);
    },

    'GET /internal/accounts/:id': async ({ params }) =>
      presentAccount(database, await accounts.get(params.id)),

    'PUT /internal/accounts/:id': async ({ caller, params, body }) =>
      presentAccount(database, await accounts.update(caller, params.id, body)),

    'GET /internal/users': async () => {
      const policy = await getPolicy(database);
      return (await accounts.all()).map((row) => presentUser(row, policy));
    },

    'GET /internal/account-count': () => accounts.count(),

    'POST /internal/first-account': async ({ caller, body }) =>
      presentAccount(database, await accounts.createFirst(caller, body)),
  };
}
