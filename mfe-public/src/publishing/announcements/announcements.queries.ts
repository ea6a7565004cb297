import { mapPage, nullOnStatus, toPlainWords, type Announcement, type Paging } from '@cairn/contracts';
import { apiQuery, shorten } from '@cairn/ui';

function toTeaser({
  id,
  title,
  category,
  priority,
  neighbourhoods,
  visibility,
  publishedAt,
  createdAt,
  excerpt,
  content,
  html,
}: Announcement) {
  return {
    id,
    title,
    category,
    priority,
    neighbourhoods,
    visibility,
    date: publishedAt ?? createdAt,
    excerpt: excerpt ? shorten(excerpt, 400) : shorten(toPlainWords(content, html), 180),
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
