import { z } from 'zod';
import type { RouteList } from '../base/route';

const file = { service: 'content', access: 'public', response: z.string() } as const;

export const feedRoutes = {
  'GET /announcements.atom': { ...file, mediaType: 'application/atom+xml' },
  'GET /manifest.webmanifest': { ...file, mediaType: 'application/manifest+json' },
  'GET /sitemap.xml': { ...file, mediaType: 'application/xml' },
} as const satisfies RouteList;
