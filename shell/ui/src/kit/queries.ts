import { can, nullOnStatus, type Api, type DocumentParent, type Permission } from '@cairn/contracts';
import { QueryClient, queryOptions, type QueryKey } from '@tanstack/react-query';
import { api } from './api';
import { useApiQuery } from './useApiQuery';

const FRESH_MS = 60_000;

/** The browser's cache. The server renders from what a page's loader read. */
export function createQueryClient() {
  // 'always', because a paused request would spin forever, while a failed one offers 'Try again'.
  const shared = { retry: false, networkMode: 'always' } as const;
  const client = new QueryClient({
    defaultOptions: {
      queries: {
        ...shared,
        staleTime: FRESH_MS,
        refetchOnWindowFocus: ({ state }) => Date.now() - state.dataUpdatedAt >= FRESH_MS,
      },
      mutations: shared,
    },
  });
  // What a page showed is read again when it is next opened, however soon.
  client.getQueryCache().subscribe((event) => {
    if (event.type !== 'observerRemoved' || event.observer.options.staleTime === Infinity) return;
    if (event.query.getObserversCount() === 0) event.query.invalidate();
  });
  return client;
}

/** Defines a query. What `read` returns is embedded in the server's page, so return only what the page shows. */
export function apiQuery<Data>(queryKey: QueryKey, read: (api: Api) => Promise<Data>) {
  return { ...queryOptions({ queryKey, queryFn: () => read(api) }), read };
}

/** Every page carries these, so the long texts are left out. */
export const settingsQuery = apiQuery(['settings'], async (api) => {
  const {
    governanceText,
    attendanceText,
    emergencyNumbers,
    hidesChecklist,
    monthsToKeepRequests,
    paymentUrl,
    ...brief
  } = await api('GET /api/settings');
  return brief;
});

export const fullSettingsQuery = apiQuery(['settings', 'full'], (api) => api('GET /api/settings'));

export const documentsQuery = ({ kind, id }: DocumentParent) =>
  apiQuery([kind, id, 'documents'], (api) => api(`GET /api/${kind}/:id/documents`, { params: { id } }));

export const userQuery = {
  ...apiQuery(['user'], (api) => api('GET /api/user').catch(nullOnStatus(401))),
  // A visitor who asked would get a 401, and be sent to sign in.
  staleTime: Infinity,
};

/** The server puts the settings and the user into every page, so neither is ever loading. */
export function useSettings() {
  const { data } = useApiQuery(settingsQuery);
  if (!data) throw new Error('The page was rendered without its settings');
  return data;
}

export function useUser() {
  return useApiQuery(userQuery).data ?? null;
}

/** Decides only what is shown. The server checks each request for itself. */
export const useCan = (permission: Permission) => can(useUser(), permission);

/** The server sets it. Signing in or out loads a whole page. */
export const isOwnerQuery = { ...apiQuery(['owner'], () => Promise.resolve(false)), staleTime: Infinity };

export const useIsOwner = () => useApiQuery(isOwnerQuery).data ?? false;
