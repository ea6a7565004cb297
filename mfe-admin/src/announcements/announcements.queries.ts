import type { NewAnnouncement, Paging } from '@cairn/contracts';
import { apiQuery } from '@cairn/ui';

export const announcementsQuery = (query: Paging) =>
  apiQuery(['admin', 'announcements', query], (api) => api('GET /api/admin/announcements', { query }));

export const announcementQuery = (id: string) =>
  apiQuery(['admin', 'announcements', id], (api) =>
    api('GET /api/admin/announcements/:id', { params: { id } }),
  );

export const audienceQuery = ({ category, priority, neighbourhoods }: Partial<NewAnnouncement>) => {
  const body = { category, priority, neighbourhoods };
  return apiQuery(['admin', 'audience', body], (api) =>
    api('POST /api/admin/announcements/audience', { body }),
  );
};
