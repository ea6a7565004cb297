import type { Announcement, NewAnnouncement } from '@cairn/contracts';
import { api } from '@cairn/ui';
import { useRef } from 'react';

const update = ({ id, updatedAt }: Announcement, body: NewAnnouncement) =>
  api('PUT /api/admin/announcements/:id', { params: { id }, body: { ...body, updatedAt } });

/** A typo may have been mended since. One for other streets needs a mailing of its own. */
const isMadeFrom = (made: Announcement, { title, content, neighbourhoods = [] }: NewAnnouncement) =>
  (made.title === title || made.content === content) && made.neighbourhoods.join() === neighbourhoods.join();

/**
 * On one bar of signal a post may arrive and its answer be lost. A second try revises what the first
 * made, or everyone would be emailed twice. Whatever was there before the first try is left alone.
 */
export function useSaveAnnouncement(stored?: Announcement) {
  const newestBefore = useRef<string>(undefined);

  return async (body: NewAnnouncement) => {
    if (stored) return update(stored, body);
    const limit = newestBefore.current === undefined ? 1 : 10;
    const { items } = await api('GET /api/admin/announcements', { query: { limit } });
    const since = (newestBefore.current ??= items[0]?.createdAt ?? '');
    const made = items.find((item) => item.createdAt > since && isMadeFrom(item, body));
    return made ? update(made, body) : api('POST /api/admin/announcements', { body });
  };
}
