import { mapPage, type linkRoutes } from '@cairn/contracts';
import type { Handlers, Runtime } from '@cairn/runtime';
import { presentLink } from './links.presenter';
import { createLinkStore } from './links.store';

export function linkHandlers({ database }: Runtime): Handlers<keyof typeof linkRoutes> {
  const links = createLinkStore(database);

  return {
    'GET /api/local-links': async ({ query }) => mapPage(await links.list(query), presentLink),

    'GET /api/admin/local-links/:id': async ({ params }) => presentLink(await links.get(params.id)),

    'POST /api/admin/local-links': async ({ caller, body }) => presentLink(await links.create(caller, body)),

    'PUT /api/admin/local-links/:id': async ({ caller, params, body }) =>
      presentLink(await links.update(caller, params.id, body)),

    'DELETE /api/admin/local-links/:id': ({ caller, params }) => links.remove(caller, params.id),
  };
}
