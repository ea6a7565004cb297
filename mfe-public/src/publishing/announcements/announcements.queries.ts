import { mapPage, nullOnStatus, type Announcement, type Paging } from '@cairn/contracts';
import { apiQuery, shorten } from '@cairn/ui';

function toTeaser({
  id,
  title,
  category,
  priority,
  neighbourhoods,
  publishedAt,
  createdAt,
  excerpt,
  content,
}: Announcement) {
  return {
    id,
    title,
    category,
    priority,
    neighbourhoods,
    date: publishedAt ?? createdAt,
    excerpt: excerpt ? shorten(excerpt, 400) : shorten(content, 180),
  };
}
export type AnnouncementTeaser = ReturnType<typeof toTeaser>;

export const announcementsQuery = (query: Paging) =>
  apiQuery(['announcements', query], async (api) =>
    mapPage(await api('GET /api/announcements', { query }), toTeaser),
  );

export const announcementQuery = (id: string) =>
  apiQuery(['announcements', id], (api) =>
    api('GET /api/announcements/:id/page', { params: { id } }).catch(nullOnStatus(404)),
  );
