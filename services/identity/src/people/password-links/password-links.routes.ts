import { findMailServer, type Handlers, type RoutesOf, type Runtime } from '@cairn/runtime';
import { presentAccount } from '../accounts/accounts.presenter';
import { createLinkStore } from './password-links.store';

type LinkRoutes = Extract<RoutesOf<'identity'>, `${string}/password-links${string}`>;

export function passwordLinkHandlers({ config, database }: Runtime): Handlers<LinkRoutes> {
  const links = createLinkStore(database);

  return {
    'GET /api/password-links': async () => ({ canMail: Boolean(await findMailServer(config, database)) }),

    'POST /api/password-links': ({ caller, body }) => links.request(caller, body.email),

    'POST /api/password-links/check': async ({ body }) => {
      const owner = await links.findOwner(body.token);
      return { email: owner.email, firstName: owner.firstName, isInvitation: 'invitedById' in owner };
    },

    'POST /internal/password-links/use': async ({ caller, body }) =>
      presentAccount(database, await links.use(caller, body.token, body.password)),
  };
}
