import { z } from 'zod';
import { defaulted, text } from '../base/fields';
import type { RouteList } from '../base/route';
import { MAX_ATTACHMENTS, TOO_MANY_ATTACHMENTS } from './attachments.terms';

export const attachment = z.object({
  key: z.string(),
  fileName: z.string(),
  size: z.int(),
  mimeType: z.string(),
});
export type Attachment = z.output<typeof attachment>;

/** What `POST /api/attachments` answered for each file. */
export const attachmentKeys = defaulted(
  z
    .array(text('File', 100), 'files must be a list of keys')
    .overwrite((keys) => [...new Set(keys)])
    .max(MAX_ATTACHMENTS, TOO_MANY_ATTACHMENTS),
);

/** From the private link. A handler needs none. */
export const tokenQuery = z.object({ token: defaulted(text('token', 255)) });

const service = 'documents';

export const attachmentRoutes = {
  'POST /api/attachments': {
    service,
    access: 'public',
    query: z.object({ fileName: text('File name', 255) }),
    stream: true,
    response: attachment,
    status: 201,
    limit: {
      accepted: 50,
      minutes: 24 * 60,
      spares: 'requests',
      tooMany: 'Too many files have come from your connection today',
    },
  },
  'GET /api/attachments/:key': { service, access: 'public', query: tokenQuery, stream: true },

  'GET /internal/attachments/uploads/:key': { service, access: 'internal', response: attachment },
  /** Answers only if the token or the caller may see it. */
  'GET /internal/attachments/:key': {
    service: 'content',
    access: 'internal',
    query: tokenQuery,
    response: attachment,
  },
} as const satisfies RouteList;
