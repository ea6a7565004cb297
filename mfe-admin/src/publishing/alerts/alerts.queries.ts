import type { AlertDraft, DoorFilter } from '@cairn/contracts';
import { apiQuery } from '@cairn/ui';
import { keepPreviousData, queryOptions } from '@tanstack/react-query';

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
export const unreachedQuery = (id: string, query: DoorFilter) =>
  queryOptions({
    ...apiQuery(['admin', 'alerts', 'unreached', id, query], (api) =>
      api('GET /api/admin/alerts/:id/unreached', { params: { id }, query }),
    ),
    staleTime: 0,
    placeholderData: keepPreviousData,
    refetchInterval: POLL_MS,
    refetchOnWindowFocus: true,
  });
