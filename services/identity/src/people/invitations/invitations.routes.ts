import { mapPage } from '@cairn/contracts';
import type { Handlers, RoutesOf, Runtime } from '@cairn/runtime';
import { presentInvitation } from './invitations.presenter';
import { createInvitationStore } from './invitations.store';

type InvitationRoutes = Extract<RoutesOf<'identity'>, `${string}/invitations${string}`>;

export function invitationHandlers({ config, database }: Runtime): Handlers<InvitationRoutes> {
  const invitations = createInvitationStore(database, config.publicUrl);

  return {
    'GET /api/admin/invitations': async ({ query }) =>
      mapPage(await invitations.list(query), presentInvitation),

    'POST /api/admin/invitations': async ({ caller, body: { byMail = true, ...person } }) =>
      presentInvitation({ ...(await invitations.create(caller, person, byMail)), expiresAt: null }),

    'POST /api/admin/invitations/:id/mail': ({ caller, params }) => invitations.mailAgain(caller, params.id),

    'POST /api/admin/invitations/:id/link': async ({ caller, params }) => ({
      url: await invitations.linkToCopy(caller, params.id),
    }),

    'DELETE /api/admin/invitations/:id': ({ caller, params }) => invitations.withdraw(caller, params.id),
  };
}
