import { queryOptions } from '@tanstack/react-query';
import type { Api, NewAnnouncement, Paging } from '@cairn/contracts';
import { apiQuery } from '@cairn/ui';
import type { Version } from '@cairn/ui/editing';

export const announcementsQuery = (query: Paging) =>
  apiQuery(['admin', 'announcements', query], (api) => api('GET /api/admin/announcements', { query }));

export const announcementQuery = (id: string) =>
  apiQuery(['admin', 'announcements', id], (api) =>
    api('GET /api/admin/announcements/:id', { params: { id } }),
  );

export const audienceQuery = ({
  category,
  priority,
  neighbourhoods,
  visibility,
}: Partial<NewAnnouncement>) => {
  const body = { category, priority, neighbourhoods, visibility };
  return apiQuery(['admin', 'audience', body], (api) =>
    api('POST /api/admin/announcements/audience', { body }),
  );
};

export const updateAnnouncement = ({ id, updatedAt }: Version, body: NewAnnouncement, api: Api) =>
  api('PUT /api/admin/announcements/:id', { params: { id }, body: { ...body, updatedAt } });

/** Refetched on each return, because several people post at once in a storm. */
export const alertsQuery = queryOptions({
  ...apiQuery(['admin', 'alerts'], (api) => api('GET /api/admin/alerts')),
  staleTime: 0,
  refetchOnWindowFocus: true,
});
