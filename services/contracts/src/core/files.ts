import { z } from 'zod';
import { defaulted, text, wholeNumber } from '../base/fields';
import type { RouteList } from '../base/route';

export const fileName = (label: string) =>
  text(label, 255).refine((name) => !/\p{Cc}/u.test(name), `${label} cannot contain control characters`);

/** The size is only for refusing a file early. The uploaded bytes are checked too. */
export const uploadRequest = z.object({
  fileName: fileName('File name'),
  fileSize: defaulted(wholeNumber('File size', 0, Number.MAX_SAFE_INTEGER)),
});

export const uploadAddress = z.object({ uploadURL: z.string(), objectPath: z.string() });

const storedFile = z.object({
  key: z.string(),
  fileName: z.string(),
  size: z.int(),
  mimeType: z.string(),
});

const service = 'documents';

export const fileRoutes = {
  // The token in the address is the permission, as with a presigned storage address.
  'PUT /api/uploads/:key': {
    service,
    access: 'public',
    query: z.object({ token: defaulted(text('token')) }),
    stream: true,
    response: uploadAddress.pick({ objectPath: true }),
  },
  'GET /documents/:key': { service, access: 'public', stream: true },

  'POST /internal/uploads': { service, access: 'internal', body: uploadRequest, response: uploadAddress },
  'GET /internal/uploads/finished': {
    service,
    access: 'internal',
    query: z.object({ objectPath: z.string() }),
    response: storedFile,
  },
} as const satisfies RouteList;
