import { apiQuery } from '@cairn/ui';
import { queryOptions } from '@tanstack/react-query';

export const alertAudienceQuery = (neighbourhoods: string[]) =>
  queryOptions({
    ...apiQuery(['admin', 'alerts', 'audience', neighbourhoods], (api) =>
      api('POST /api/admin/announcements/audience', { body: { category: 'emergency', neighbourhoods } }),
    ),
    staleTime: 0,
  });

/** It grows while the alert's mail is being refused. */
export const callListQuery = (neighbourhoods: string[]) =>
  queryOptions({
    ...apiQuery(['admin', 'alerts', 'calls', neighbourhoods], async (api) => {
      const query = neighbourhoods.length > 0 ? { neighbourhoods } : {};
      return (await api('GET /api/admin/subscribers/unmailable', { query })).items;
    }),
    staleTime: 0,
    refetchOnWindowFocus: true,
  });
