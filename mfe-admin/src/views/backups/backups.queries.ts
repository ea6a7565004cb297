import { apiQuery } from '@cairn/ui';
import { queryOptions } from '@tanstack/react-query';

/** Backups are made with nobody on the board doing anything. */
export const backupsQuery = queryOptions({
  ...apiQuery(['admin', 'backups'], (api) => api('GET /api/admin/backups')),
  staleTime: 0,
  refetchInterval: ({ state }) => (state.data?.isRunning ? 2000 : 30_000),
});
