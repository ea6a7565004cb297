import type { Paging } from '@cairn/contracts';
import { apiQuery } from '@cairn/ui';
import { queryOptions } from '@tanstack/react-query';

/** Owners, the door and other tellers change a vote while this page is open. */
const live = (seconds: number) => ({ staleTime: 0, refetchInterval: seconds * 1000 });
const one = (id: string) => ({ params: { id } });
const all = (id: string) => ({ params: { id }, query: {} });

export const voteAdminPath = (id: string) => `/admin/votes/${id}`;

export const votesQuery = (query: Paging & { eventId?: string }) =>
  apiQuery(['admin', 'votes', query], (api) => api('GET /api/admin/votes', { query }));

export const voteQuery = (id: string) =>
  queryOptions({
    ...apiQuery(['admin', 'votes', id], (api) => api('GET /api/admin/votes/:id', one(id))),
    ...live(20),
  });

export const turnoutQuery = (id: string) =>
  queryOptions({
    ...apiQuery(['admin', 'votes', id, 'turnout'], (api) => api('GET /api/admin/votes/:id/turnout', one(id))),
    ...live(10),
  });

export const rollQuery = (id: string) =>
  queryOptions({
    ...apiQuery(
      ['admin', 'votes', id, 'lots'],
      async (api) => (await api('GET /api/admin/votes/:id/roll', all(id))).items,
    ),
    ...live(30),
  });

export const proxiesQuery = (id: string) =>
  queryOptions({
    ...apiQuery(
      ['admin', 'votes', id, 'proxies'],
      async (api) => (await api('GET /api/admin/votes/:id/proxies', all(id))).items,
    ),
    ...live(30),
  });

export const entriesQuery = (id: string) =>
  apiQuery(['admin', 'votes', id, 'entries'], (api) => api('GET /api/admin/votes/:id/entries', one(id)));

export const resultQuery = (id: string) =>
  queryOptions({
    ...apiQuery(['admin', 'votes', id, 'result'], (api) => api('GET /api/admin/votes/:id/result', one(id))),
    ...live(20),
  });
