import { ApiError } from '@cairn/contracts';
import type { Handlers, RoutesOf, Runtime } from '@cairn/runtime';
import { presentAccount } from './accounts.presenter';
import { createAccountStore } from './accounts.store';
import { hashPassword, isRightPassword } from './passwords';

export function accountHandlers({ database }: Runtime): Handlers<RoutesOf<'identity'>> {
  const accounts = createAccountStore(database);

  return {
    'POST /internal/sign-in': async ({ body }) => {
      const row = await accounts.findByEmail(body.email);
      const isRight = await isRightPassword(body.password, row?.passwordHash);
      if (!row || !isRight) throw new ApiError(401, 'Login failed. Please check your credentials.');
      return presentAccount(row);
    },

    'GET /internal/accounts/:id': async ({ params }) => presentAccount(await accounts.get(params.id)),

    'GET /internal/users': async () => (await accounts.all()).map((row) => presentAccount(row).user),

    'GET /internal/account-count': () => accounts.count(),

    'POST /internal/first-account': async ({ caller, body: { password, ...fields } }) =>
      presentAccount(
        await accounts.createFirst(caller, { ...fields, passwordHash: await hashPassword(password) }),
      ),
  };
}
