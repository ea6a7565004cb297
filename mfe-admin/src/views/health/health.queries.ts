import { apiQuery } from '@cairn/ui';
import { queryOptions } from '@tanstack/react-query';

// Health can change at any time, so these are refetched on each visit.

export const healthQuery = queryOptions({
  ...apiQuery(['admin', 'health'], (api) => api('GET /api/admin/health')),
  staleTime: 0,
});

export const failedJobsQuery = queryOptions({
  ...apiQuery(['admin', 'failed-jobs'], (api) => api('GET /api/admin/health/failed-jobs')),
  staleTime: 0,
});

export const testMailQuery = queryOptions({
  ...apiQuery(['admin', 'test-mail'], (api) => api('GET /api/admin/health/test-mail')),
  staleTime: 0,
  refetchInterval: ({ state }) => state.data?.latest?.outcome === 'waiting' && 1000,
});
