import type { RequestFilter } from '@cairn/contracts';
import { apiQuery } from '@cairn/ui';
import { queryOptions } from '@tanstack/react-query';

const WHILE_WAITING_MS = 2000;
const OTHERWISE_MS = 30_000;

export const requestPath = (id: string) => `/admin/requests/${id}`;

/** Residents can write at any time, so these go stale by themselves. */
export const requestsQuery = (query: RequestFilter) =>
  queryOptions({
    ...apiQuery(['admin', 'requests', query], (api) => api('GET /api/admin/requests', { query })),
    staleTime: 0,
    refetchInterval: OTHERWISE_MS,
  });

export const requestQuery = (id: string) =>
  queryOptions({
    ...apiQuery(['admin', 'requests', id], (api) => api('GET /api/admin/requests/:id', { params: { id } })),
    staleTime: 0,
    refetchInterval: ({ state }) =>
      state.data?.messages.some(({ copies }) => copies.some(({ delivery }) => delivery === 'waiting'))
        ? WHILE_WAITING_MS
        : OTHERWISE_MS,
  });
