import { mapPage, type pageRoutes } from '@cairn/contracts';
import type { Handlers, Runtime } from '@cairn/runtime';
import { presentPage, presentPageView } from './pages.presenter';
import { createPageStore } from './pages.store';

export function pageHandlers({ database }: Runtime): Handlers<keyof typeof pageRoutes> {
  const pages = createPageStore(database);

  return {
    'GET /api/navigation': async ({ caller }) => await pages.navigation(caller),

    'GET /api/pages/:slug': async ({ caller, params }) =>
      presentPageView(await pages.get(caller, { slug: params.slug.toLowerCase() })),

    'GET /api/admin/pages': async ({ caller, query }) =>
      mapPage(await pages.list(caller, query), presentPage),

    'GET /api/admin/pages/:id': async ({ caller, params }) => presentPage(await pages.get(caller, params)),

    'POST /api/admin/pages': async ({ caller, body }) => presentPage(await pages.create(caller, body)),

    'PUT /api/admin/pages/:id': async ({ caller, params, body }) =>
      presentPage(await pages.update(caller, params.id, body)),

    'POST /api/admin/pages/:id/move': ({ caller, params, body }) =>
      pages.move(caller, params.id, body.direction),

    'DELETE /api/admin/pages/:id': ({ caller, params }) => pages.remove(caller, params.id),
  };
}
