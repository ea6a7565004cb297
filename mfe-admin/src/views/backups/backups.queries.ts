import { apiQuery } from '@cairn/ui';
import { queryOptions } from '@tanstack/react-query';

/** Backups also run on a schedule, so this goes stale by itself. */
export const backupsQuery = queryOptions({
  ...apiQuery(['admin', 'backups'], (api) => api('GET /api/admin/backups')),
  staleTime: 0,
  refetchInterval: ({ state }) => (state.data?.isRunning ? 2000 : 30_000),
});

export const offsiteQuery = queryOptions({
  ...apiQuery(['admin', 'offsite-backups'], (api) => api('GET /api/admin/offsite-backups')),
  staleTime: 0,
  refetchInterval: ({ state: { data } }) => (data?.isCopying || data?.isVerifying ? 2000 : 30_000),
});
