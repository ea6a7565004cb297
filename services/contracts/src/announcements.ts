import { z } from 'zod';
import { announcementCategories, announcementPriorities } from './announcements.terms';
import { changesTo, choice, defaulted, flag, instant, optional, paging, stored, text } from './fields';
import type { RouteList } from './route';

const category = choice('Category', announcementCategories);
const priority = choice('Priority', announcementPriorities);

export const newAnnouncement = z.object({
  title: text('Title', 255),
  content: text('Content'),
  excerpt: optional(text('Excerpt')),
  category: defaulted(category),
  priority: defaulted(priority),
  isPublished: defaulted(flag('isPublished')),
  publishedAt: optional(instant('Publish date')),
  expiresAt: optional(instant('Expiry date', 'end of day')),
});

export type NewAnnouncement = z.output<typeof newAnnouncement>;

const announcementChanges = changesTo(newAnnouncement);
export type AnnouncementChanges = z.output<typeof announcementChanges>;

const announcement = stored.extend({
  title: z.string(),
  content: z.string(),
  excerpt: z.string().nullable(),
  category,
  priority,
  isPublished: z.boolean(),
  publishedAt: z.string().nullable(),
  expiresAt: z.string().nullable(),
});
export type Announcement = z.output<typeof announcement>;

const service = 'content';

export const announcementRoutes = {
  'GET /api/announcements': { service, access: 'public', query: paging, list: announcement },
  'GET /api/announcements/:id': { service, access: 'public', response: announcement },
  'GET /api/admin/announcements': { service, query: paging, list: announcement },
  'GET /api/admin/announcements/:id': { service, response: announcement },
  'POST /api/admin/announcements': { service, body: newAnnouncement, response: announcement, status: 201 },
  'PUT /api/admin/announcements/:id': { service, body: announcementChanges, response: announcement },
  'DELETE /api/admin/announcements/:id': { service },
} as const satisfies RouteList;
