import { api, apiContext, createQueryClient, LoadFailure, userQuery } from '@cairn/ui';
import { QueryClientProvider } from '@tanstack/react-query';
import { hydrateRoot } from 'react-dom/client';
import {
  createBrowserRouter,
  matchRoutes,
  RouterContextProvider,
  RouterProvider,
  type RouteObject,
} from 'react-router-dom';
import { createRoutes } from '../routes';
import { isSavedCopy, loadPagesOnBack, loadWholePagesInOutage } from './outage';
import { PAGE_DATA_ID, type PageData } from './page-data';

const WITHOUT_PUBLIC_PAGES: RouteObject[] = [
  {
    index: true,
    path: '*',
    element: (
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

/** Loads the remote with this page's own code, if that comes apart: hydration cannot wait for it. */
async function loadRemote() {
  const remote = await import('mfe_public/routes');
  for (const { route } of matchRoutes(remote.routes, location) ?? []) {
    if (typeof route.lazy === 'function') Object.assign(route, await route.lazy(), { lazy: undefined });
  }
  return remote;
}

async function hydrate() {
  const root = document.getElementById('root');
  const block = document.getElementById(PAGE_DATA_ID);
  if (!root || !block) return;
  // A saved copy stays plain HTML: its links then lead to other saved copies, or to the recovered site.
  if (isSavedCopy()) return loadPagesOnBack();
  const { queries, actionData, version } = JSON.parse(block.textContent) as PageData;

  // Without its remote a public page is left as the server wrote it, which is all a reader needs.
  const remote = await loadRemote().catch(() => undefined);
  if (!remote && !/^\/admin(\/|$)/.test(location.pathname)) return;

  const queryClient = createQueryClient(api);
  for (const [key, data] of queries) queryClient.setQueryData(key, data);
  const router = createBrowserRouter(createRoutes(remote?.routes ?? WITHOUT_PUBLIC_PAGES, version), {
    hydrationData: { actionData },
    getContext: () => new RouterContextProvider(new Map([[apiContext, api]])),
  });
  if (!queryClient.getQueryData(userQuery.queryKey)) loadWholePagesInOutage(router);
  const first = router.state.location;
  router.subscribe(({ location }) => location !== first && dropSearchTags());

  hydrateRoot(
    root,
    <QueryClientProvider client={queryClient}>
      <RouterProvider router={router} />
    </QueryClientProvider>,
  );
}

void hydrate();
