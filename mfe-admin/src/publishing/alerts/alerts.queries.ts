import type { AlertDraft } from '@cairn/contracts';
import { apiQuery } from '@cairn/ui';
import { queryOptions } from '@tanstack/react-query';

export const alertAudienceQuery = ({ neighbourhoods, visibility }: AlertDraft) =>
  queryOptions({
    ...apiQuery(['admin', 'alerts', 'audience', neighbourhoods, visibility], (api) =>
      api('POST /api/admin/announcements/audience', {
        body: { category: 'emergency', neighbourhoods, visibility },
      }),
    ),
    staleTime: 0,
  });

const POLL_MS = 5000;

/** It changes as messages arrive and bounce, and as others check doors off. */
export const unreachedQuery = (id: string) =>
  queryOptions({
    ...apiQuery(['admin', 'alerts', 'unreached', id], (api) =>
      api('GET /api/admin/alerts/:id/unreached', { params: { id } }),
    ),
    staleTime: 0,
    refetchInterval: POLL_MS,
    refetchOnWindowFocus: true,
  });
