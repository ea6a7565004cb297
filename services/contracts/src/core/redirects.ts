import { z } from 'zod';
import { changesTo, defaulted, paging, stored, text } from '../base/fields';
import type { RouteList } from '../base/route';

export const newRedirect = z.object({
  from: text('Old address', 2048),
  to: text('New address', 2048),
});
export type NewRedirect = z.output<typeof newRedirect>;

const redirectChanges = changesTo(newRedirect);
export type RedirectChanges = z.output<typeof redirectChanges>;

const redirectFilter = paging.extend({ search: defaulted(text('search', 2048)) });
export type RedirectFilter = z.output<typeof redirectFilter>;

const redirect = stored.extend({
  from: z.string(),
  /** Null once the record that it led to is gone for good. */
  to: z.string().nullable(),
  /** The title of the record that it leads to. */
  title: z.string().nullable(),
  /** False while visitors cannot see that record. They are then not redirected. */
  isLive: z.boolean(),
});
export type Redirect = z.output<typeof redirect>;

const service = 'content';
const access = 'settings';

export const redirectRoutes = {
  'GET /api/admin/redirects': { service, access, query: redirectFilter, list: redirect },
  'GET /api/admin/redirects/:id': { service, access, response: redirect },
  'POST /api/admin/redirects': { service, access, body: newRedirect, response: redirect, status: 201 },
  'PUT /api/admin/redirects/:id': { service, access, body: redirectChanges, response: redirect },
  'DELETE /api/admin/redirects/:id': { service, access },

  /** Where this viewer should go from an address that has no page. `host` is the one that they asked. */
  'GET /internal/redirect': {
    service,
    access: 'internal',
    query: z.object({ address: z.string(), host: z.string().default('') }),
    response: z.object({ location: z.string().nullable() }),
  },
} as const satisfies RouteList;
