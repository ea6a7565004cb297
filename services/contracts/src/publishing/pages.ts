import { z } from 'zod';
import { changesTo, choice, defaulted, flag, paging, stored, text } from '../base/fields';
import { formatField, formatted } from '../core/formatted-text';
import { findFileLink } from '../core/link-targets';
import { visibility } from '../core/visibility';
import { MAX_PAGE_LENGTH } from './pages.terms';
import type { RouteList } from '../base/route';

export const newPlainPage = z.object({
  title: text('Title', 80),
  body: text('Text', MAX_PAGE_LENGTH).refine((body) => !findFileLink(body), {
    error: ({ input }) =>
      `“${findFileLink(input as string)}” is a file’s name, not an address. Add the file to Documents, then copy its link and paste that here`,
  }),
  format: formatField,
  visibility: defaulted(visibility),
  isPublished: defaulted(flag('isPublished')),
  /** Takes effect while the page is published. */
  isInNavigation: defaulted(flag('isInNavigation')),
});
export type NewPlainPage = z.output<typeof newPlainPage>;

const plainPageChanges = changesTo(newPlainPage);
export type PlainPageChanges = z.output<typeof plainPageChanges>;

/** The slug follows the title until the page is first published, and then never changes. */
const pageLink = z.object({ slug: z.string(), title: z.string() });

const plainPage = stored.extend({
  ...pageLink.shape,
  body: z.string(),
  format: formatted.format,
  visibility,
  isPublished: z.boolean(),
  isInNavigation: z.boolean(),
});
export type PlainPage = z.output<typeof plainPage>;

/** The body as a resident reads it, so that no browser has to parse it. */
const plainPageView = plainPage.extend({ html: z.string(), summary: z.string() });
export type PlainPageView = z.output<typeof plainPageView>;

const service = 'content';
const access = 'content';

export const pageRoutes = {
  'GET /api/navigation': { service, access: 'public', response: z.array(pageLink) },
  'GET /api/pages/:slug': { service, access: 'public', response: plainPageView },

  'GET /api/admin/pages': { service, access, query: paging, list: plainPage },
  'GET /api/admin/pages/:id': { service, access, response: plainPage },
  'POST /api/admin/pages': { service, access, body: newPlainPage, response: plainPage, status: 201 },
  'PUT /api/admin/pages/:id': { service, access, body: plainPageChanges, response: plainPage },
  'POST /api/admin/pages/:id/move': {
    service,
    access,
    body: z.object({ direction: choice('Direction', { up: 'Up', down: 'Down' }) }),
  },
  'DELETE /api/admin/pages/:id': { service, access },
} as const satisfies RouteList;
