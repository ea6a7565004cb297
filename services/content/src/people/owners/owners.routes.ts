import { LINK_IF_OWNER, type ownerRoutes } from '@cairn/contracts';
import type { Handlers, RoutesOf, Runtime } from '@cairn/runtime';
import { listDirectory } from './directory';
import { changeOwnDetails, readMyLot } from './my-lot.store';
import { createOwnerLinkStore } from './owner-links.store';

export function ownerHandlers({
  database,
}: Runtime): Handlers<keyof typeof ownerRoutes & RoutesOf<'content'>> {
  const links = createOwnerLinkStore(database);

  return {
    async 'POST /api/owner-links'({ caller, body }) {
      await links.request(caller, body.email, body.next);
      return { message: LINK_IF_OWNER };
    },

    'POST /api/owner-links/check': ({ body }) => links.check(body.token),

    'GET /api/my-lot': ({ caller }) => readMyLot(database, caller.ownerIds ?? []),

    'PUT /api/my-lot/people/:id': ({ caller, params, body }) =>
      changeOwnDetails(database, caller, params.id, body),

    'GET /api/directory': ({ query }) => listDirectory(database, query),

    'DELETE /api/admin/subscribers/:id/sign-ins': ({ caller, params }) => links.endAll(caller, params.id),

    'POST /internal/owner-links/use': ({ caller, body }) => links.useLink(caller, body),

    'POST /internal/owner-codes/use': ({ caller, body }) => links.useCode(caller, body.code),

    'GET /internal/owner-sign-ins/:id': ({ params }) => links.listOwnerIds(params.id),
  };
}
