import type { SubscriberFilter } from '@cairn/contracts';
import { apiQuery } from '@cairn/ui';
import { queryOptions } from '@tanstack/react-query';

// Refetched on each visit, because residents subscribe and unsubscribe by themselves.
export const subscribersQuery = (query: SubscriberFilter) =>
  queryOptions({
    ...apiQuery(['admin', 'subscribers', query], (api) => api('GET /api/admin/subscribers', { query })),
    staleTime: 0,
  });

export const statusCountsQuery = queryOptions({
  ...apiQuery(['admin', 'subscriber-counts'], (api) => api('GET /api/admin/subscribers/counts')),
  staleTime: 0,
});

export const subscriberQuery = (id: string) =>
  apiQuery(['admin', 'subscribers', id], (api) => api('GET /api/admin/subscribers/:id', { params: { id } }));
