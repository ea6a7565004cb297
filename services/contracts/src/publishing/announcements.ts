import { z } from 'zod';
import { formatField, formatted } from '../core/formatted-text';
import { visibility } from '../core/visibility';
import { announcementCategories, announcementPriorities } from './announcements.terms';
import {
  changesTo,
  choice,
  defaulted,
  flag,
  instant,
  neighbourhoodNames,
  optional,
  paging,
  stored,
  text,
} from '../base/fields';
import type { RouteList } from '../base/route';

const category = choice('Category', announcementCategories);
const priority = choice('Priority', announcementPriorities);

export const newAnnouncement = z.object({
  title: text('Title', 255),
  content: text('Content'),
  format: formatField,
  excerpt: optional(text('Excerpt')),
  category: defaulted(category),
  priority: defaulted(priority),
  isPublished: defaulted(flag('isPublished')),
  publishedAt: optional(instant('Publish date')),
  expiresAt: optional(instant('Expiration date', 'end of day')),
  neighbourhoods: defaulted(neighbourhoodNames),
  visibility: defaulted(visibility),
  notify: defaulted(flag('notify')),
  /** A drill is marked as a test in its title and text, for good. */
  isDrill: defaulted(flag('isDrill')),
});

export type NewAnnouncement = z.output<typeof newAnnouncement>;

const announcementChanges = changesTo(newAnnouncement.omit({ isDrill: true }));
export type AnnouncementChanges = z.output<typeof announcementChanges>;

export const announcement = stored.extend({
  title: z.string(),
  content: z.string(),
  ...formatted,
  excerpt: z.string().nullable(),
  category,
  priority,
  isPublished: z.boolean(),
  publishedAt: z.string().nullable(),
  expiresAt: z.string().nullable(),
  neighbourhoods: z.array(z.string()),
  visibility,
  notify: z.boolean(),
});
export type Announcement = z.output<typeof announcement>;

const audienceQuestion = newAnnouncement.pick({
  category: true,
  priority: true,
  neighbourhoods: true,
  visibility: true,
});

/** How many get it at once, how many in the weekly email, and how many mail cannot reach. */
const audience = z.object({ atOnce: z.number(), weekly: z.number(), unmailable: z.number() });
export type MailReach = z.output<typeof audience>;

const mailPreview = z.object({ subject: z.string(), text: z.string() });

const service = 'content';
const access = 'content';
const keepsCache = true;

export const announcementRoutes = {
  'GET /api/announcements': { service, access: 'public', query: paging, list: announcement },
  'GET /api/announcements/:id': { service, access: 'public', response: announcement },
  'GET /api/admin/announcements': { service, access, query: paging, list: announcement },
  'GET /api/admin/announcements/:id': { service, access, response: announcement },
  // An alert is an announcement. Without the `content` permission, these two take only alerts.
  'POST /api/admin/announcements': {
    service,
    access: 'alerts',
    body: newAnnouncement,
    response: announcement,
    status: 201,
  },
  'PUT /api/admin/announcements/:id': {
    service,
    access: 'alerts',
    body: announcementChanges,
    response: announcement,
  },
  'DELETE /api/admin/announcements/:id': { service, access },
  'POST /api/admin/announcements/audience': {
    service,
    access: 'alerts',
    body: audienceQuestion,
    response: audience,
    keepsCache,
  },
  'POST /api/admin/announcements/preview': {
    service,
    access,
    body: newAnnouncement,
    response: mailPreview,
    keepsCache,
  },
  'POST /api/admin/announcements/test-mail': {
    service,
    access,
    body: newAnnouncement,
    response: z.object({ id: z.string(), to: z.string() }),
    status: 202,
    keepsCache,
  },
} as const satisfies RouteList;
