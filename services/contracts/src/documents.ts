import { z } from 'zod';
import { projectDocumentCategories, visibilities } from './documents.terms';
import { changesTo, choice, defaulted, flag, optional, paging, stored, text } from './fields';
import { fileName, uploadAddress, uploadRequest } from './files';
import type { RouteList } from './route';

const category = choice('Category', projectDocumentCategories);
const visibility = choice('Visibility', visibilities);

export const documentDetails = z.object({
  description: optional(text('Description')),
  category: defaulted(category),
  visibility: defaulted(visibility),
});
export type DocumentDetails = z.output<typeof documentDetails>;

// fileSize and mimeType are not asked for: they are read from the bytes.
const newDocument = documentDetails.extend({
  objectPath: text('objectPath', 512),
  fileName: defaulted(fileName('File name')),
  originalName: defaulted(fileName('Original name')),
  /** Stored and answered, with no effect: `visibility` decides who may see a document. */
  isPublic: defaulted(flag('isPublic')),
});

const documentChanges = changesTo(documentDetails);
export type DocumentChanges = z.output<typeof documentChanges>;

const document = stored.extend({
  projectId: z.string(),
  fileName: z.string(),
  originalName: z.string(),
  fileSize: z.int(),
  mimeType: z.string(),
  objectPath: z.string(),
  description: z.string().nullable(),
  category,
  visibility,
  isPublic: z.boolean(),
  uploadedById: z.string(),
  uploaderName: z.string(),
  uploaderLastName: z.string(),
  /** Only for those who are signed in. */
  uploaderEmail: z.string().optional(),
});
export type ProjectDocument = z.output<typeof document>;

const service = 'content';

export const documentRoutes = {
  'GET /api/projects/:id/documents': { service, access: 'public', query: paging, list: document },
  'POST /api/projects/:id/documents/upload-url': { service, body: uploadRequest, response: uploadAddress },
  'POST /api/projects/:id/documents': { service, body: newDocument, response: document, status: 201 },
  'PUT /api/projects/:id/documents/:docId': { service, body: documentChanges, response: document },
  'DELETE /api/projects/:id/documents/:docId': { service },

  'GET /internal/documents/by-file/:key': { service, access: 'internal', response: document },
  'POST /internal/documents/unrecorded': {
    service,
    access: 'internal',
    body: z.object({ keys: z.array(z.string()) }),
    response: z.array(z.string()),
  },
} as const satisfies RouteList;
