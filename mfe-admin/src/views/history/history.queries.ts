import type { HistoryFilter, Paging } from '@cairn/contracts';
import { apiQuery } from '@cairn/ui';

// Refetched on each visit, because any member's work adds to these.
const gcTime = 0;

export const historyQuery = (query: HistoryFilter) => ({
  ...apiQuery(['admin', 'history', query], (api) => api('GET /api/admin/history', { query })),
  gcTime,
});

export const filtersQuery = {
  ...apiQuery(['admin', 'history-filters'], (api) => api('GET /api/admin/history-filters')),
  gcTime,
};

export const earlierQuery = (id: string) =>
  apiQuery(['admin', 'history', id, 'earlier'], (api) =>
    api('GET /api/admin/history/:id/earlier', { params: { id } }),
  );

export const binQuery = (query: Paging) => ({
  ...apiQuery(['admin', 'bin', query], (api) => api('GET /api/admin/bin', { query })),
  gcTime,
});
