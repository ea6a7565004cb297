import type { Announcement } from '@cairn/contracts';
import { presentFormat } from '../../core';
import type { AnnouncementRow } from './announcements.store';

export function presentAnnouncement(row: AnnouncementRow): Announcement {
  return {
    id: row.id,
    title: row.title,
    content: row.content,
    ...presentFormat(row.content, row.format),
    excerpt: row.excerpt,
    category: row.category,
    priority: row.priority,
    isPublished: row.isPublished,
    publishedAt: row.publishedAt,
    expiresAt: row.expiresAt,
    neighbourhoods: row.neighbourhoods,
    visibility: row.visibility,
    notify: row.notify,
    createdAt: row.createdAt,
    updatedAt: row.updatedAt,
  };
}
