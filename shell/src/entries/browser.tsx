import {
  findIanaZone,
  formatTimeZone,
  getTimeZone,
  setTimeZoneSource,
  type Settings,
} from '@cairn/contracts';
import {
  api,
  apiContext,
  createQueryClient,
  EditorContext,
  LoadFailure,
  loadOrReload,
  userQuery,
  settingsQuery,
  type PageRoute,
} from '@cairn/ui';
import { QueryClientProvider } from '@tanstack/react-query';
import { lazy } from 'react';
import { hydrateRoot } from 'react-dom/client';
import { createBrowserRouter, matchRoutes, RouterContextProvider, RouterProvider } from 'react-router-dom';
import { createRoutes, resolveLazyRoute, shellRoutes } from '../routes';
import { isSavedCopy, loadPagesOnBack, loadWholePagesInOutage } from './outage';
import { PAGE_DATA_ID, type PageData } from './page-data';

const Editor = lazy(() => loadOrReload(() => import('mfe_admin/editor')));

const WITHOUT_PUBLIC_PAGES: PageRoute[] = [
  {
    index: true,
    path: '*',
    Component: () => (
      <div className="page">
        <LoadFailure title="This page could not be loaded" />
      </div>
    ),
  },
];

/** A phone's Share button prefers these tags to the address, and they describe only the first page. */
function dropSearchTags() {
  document.querySelectorAll('link[rel=canonical], meta[property^="og:"]').forEach((tag) => tag.remove());
}

/** Every route, with this page's own code already loaded: hydration cannot wait for it. */
async function loadRoutes() {
  const routes = [...(await import('mfe_public/routes')).routes, ...shellRoutes];
  const shown = matchRoutes(routes, location)?.[0]?.route;
  return Promise.all(routes.map(async (route) => (route === shown ? resolveLazyRoute(route) : route)));
}

async function hydrate() {
  const root = document.getElementById('root');
  const block = document.getElementById(PAGE_DATA_ID);
  if (!root || !block) return;
  // A saved copy stays plain HTML: its links then lead to other saved copies, or to the recovered site.
  if (isSavedCopy()) return loadPagesOnBack();
  // Starting the router turns a form's answer into a GET, and a reload would then lose what is shown only once.
  if (document.querySelector('[data-shown-once]')) return;
  const { queries, actionData, version, zoneLabel, hasFirstStyles } = JSON.parse(
    block.textContent,
  ) as PageData;
  const isAdmin = /^\/admin(\/|$)/.test(location.pathname);

  const queryClient = createQueryClient();
  for (const [key, data] of queries) queryClient.setQueryData(key, data);
  const settings = queryClient.getQueryCache().find<Settings>(settingsQuery);
  setTimeZoneSource(() => settings?.state.data?.timeZone);
  // An old phone may lack the zone, or have rules that it has since dropped. The server's times are right.
  if (!isAdmin && (!findIanaZone(getTimeZone()) || formatTimeZone() !== zoneLabel)) return;

  // Without its remote a public page is left as the server wrote it, which is all a reader needs.
  const pages = await loadRoutes().catch(() => isAdmin && [...WITHOUT_PUBLIC_PAGES, ...shellRoutes]);
  if (!pages) return;
  // The pages that this one leads to need the rest.
  if (hasFirstStyles) {
    const link = { rel: 'stylesheet', href: '/assets/mfe-public/styles.css' };
    document.head.append(Object.assign(document.createElement('link'), link));
  }

  const router = createBrowserRouter(createRoutes(pages, version), {
    hydrationData: { actionData },
    getContext: () => new RouterContextProvider(new Map([[apiContext, api]])),
  });
  if (!queryClient.getQueryData(userQuery.queryKey)) loadWholePagesInOutage(router);
  const first = router.state.location;
  router.subscribe(({ location }) => location !== first && dropSearchTags());

  hydrateRoot(
    root,
    <QueryClientProvider client={queryClient}>
      <EditorContext value={Editor}>
        <RouterProvider router={router} />
      </EditorContext>
    </QueryClientProvider>,
  );
}

void hydrate();
