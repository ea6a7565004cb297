import type { Paging } from '@cairn/contracts';
import { apiQuery } from '@cairn/ui';

export const announcementsQuery = (query: Paging) =>
  apiQuery(['admin', 'announcements', query], (api) => api('GET /api/admin/announcements', { query }));

export const announcementQuery = (id: string) =>
  apiQuery(['admin', 'announcements', id], (api) =>
    api('GET /api/admin/announcements/:id', { params: { id } }),
  );
