import { z } from 'zod';
import { changesTo, choice, optional, paging, stored, text, webAddress } from '../base/fields';
import { linkCategories } from './links.terms';
import { phoneParts } from '../base/phones';
import type { RouteList } from '../base/route';

const category = choice('Category', linkCategories);

export const newLocalLink = z.object({
  name: text('Name', 255),
  url: webAddress('Web address'),
  category,
  description: optional(text('Description', 500)),
  phone: optional(text('Phone', 50)),
});
export type NewLocalLink = z.output<typeof newLocalLink>;

const localLinkChanges = changesTo(newLocalLink);

const localLink = stored.extend({
  name: z.string(),
  url: z.string(),
  category,
  description: z.string().nullable(),
  phone: z.string().nullable(),
  phoneParts,
});
export type LocalLink = z.output<typeof localLink>;

const service = 'content';
const access = 'content';

export const linkRoutes = {
  'GET /api/local-links': { service, access: 'public', query: paging, list: localLink },
  'GET /api/admin/local-links/:id': { service, access, response: localLink },
  'POST /api/admin/local-links': { service, access, body: newLocalLink, response: localLink, status: 201 },
  'PUT /api/admin/local-links/:id': { service, access, body: localLinkChanges, response: localLink },
  'DELETE /api/admin/local-links/:id': { service, access },
} as const satisfies RouteList;
