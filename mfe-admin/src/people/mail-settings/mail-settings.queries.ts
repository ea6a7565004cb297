import { apiQuery } from '@cairn/ui';
import { queryOptions } from '@tanstack/react-query';

export const POLL_MS = 500;

export const mailSettingsQuery = queryOptions({
  ...apiQuery(['admin', 'mail-settings'], (api) => api('GET /api/admin/mail-settings')),
  staleTime: 0,
  refetchInterval: ({ state }) => state.data?.test?.outcome === 'waiting' && 4 * POLL_MS,
});

export const mailQuery = apiQuery(['admin', 'mail'], (api) => api('GET /api/admin/mail'));
