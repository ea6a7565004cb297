import { z } from 'zod';
import { holdReasons, projectDocumentCategories } from './documents.terms';
import { changesTo, choice, defaulted, flag, optional, paging, stored, text } from '../base/fields';
import { fileName, uploadAddress, uploadRequest } from './files';
import type { RouteList } from '../base/route';
import { visibility } from './visibility';

export const documentDetails = z.object({
  description: optional(text('Description')),
  category: defaulted(text('Category', 100)),
  visibility: defaulted(visibility),
});
export type DocumentDetails = z.output<typeof documentDetails>;

// fileSize and mimeType are not asked for: they are read from the bytes.
const newDocument = documentDetails.extend({
  objectPath: text('objectPath', 512),
  fileName: defaulted(fileName('File name')),
  originalName: defaulted(fileName('Original name')),
  /** Stored and returned, but ignored: `visibility` decides who may see a document. */
  isPublic: defaulted(flag('isPublic')),
});
export type NewDocument = z.output<typeof newDocument>;

/** `visibility` is what the file would have without the hold. */
export const hold = z.object({ reason: choice('Reason', holdReasons), visibility });
export type Hold = z.output<typeof hold>;

/** Lifts a hold. Without it, a file that has one cannot be made public. */
export const release = { isReleased: defaulted(flag('isReleased')) };

export const documentEdit = documentDetails.extend(release);

const documentChanges = changesTo(documentEdit);
export type DocumentChanges = z.output<typeof documentChanges>;

export const attachedDocument = stored.extend({
  /** One of these four is set, except in the library's own documents. An event is one date of its series. */
  projectId: z.string().nullable(),
  meetingNoteId: z.string().nullable(),
  announcementId: z.string().nullable(),
  eventId: z.string().nullable(),
  fileName: z.string(),
  originalName: z.string(),
  fileSize: z.int(),
  mimeType: z.string(),
  objectPath: z.string(),
  description: z.string().nullable(),
  category: z.string(),
  visibility,
  isPublic: z.boolean(),
  uploadedById: z.string(),
  uploaderName: z.string(),
  uploaderLastName: z.string(),
  /** Only for those who are signed in. */
  uploaderEmail: z.string().optional(),
  /** Why search cannot see all of its words. Only in lists, for those who are signed in. */
  searchProblem: z.string().optional(),
  /** Set while the site keeps the file from residents. Only for those who are signed in. */
  hold: hold.nullish(),
});
export type AttachedDocument = z.output<typeof attachedDocument>;

const service = 'content';
const access = 'content';

const list = { service, access: 'public', query: paging, list: attachedDocument } as const;
const askAddress = { service, body: uploadRequest, response: uploadAddress } as const;
const record = { service, body: newDocument, response: attachedDocument, status: 201 } as const;
const change = { service, body: documentChanges, response: attachedDocument } as const;

const ofProject = { category: defaulted(choice('Category', projectDocumentCategories)) };

export const documentRoutes = {
  'GET /api/projects/:id/documents': list,
  'POST /api/projects/:id/documents/upload-url': { ...askAddress, access },
  'POST /api/projects/:id/documents': { ...record, access, body: newDocument.extend(ofProject) },
  'PUT /api/projects/:id/documents/:docId': { ...change, access, body: documentChanges.extend(ofProject) },
  'DELETE /api/projects/:id/documents/:docId': { service, access },

  'GET /api/meeting-notes/:id/documents': list,
  'POST /api/admin/meeting-notes/upload-url': { ...askAddress, access: 'records' },
  'POST /api/admin/meeting-notes/:id/documents': { ...record, access: 'records' },
  'PUT /api/admin/meeting-notes/:id/documents/:docId': { ...change, access: 'records' },
  'DELETE /api/admin/meeting-notes/:id/documents/:docId': { service, access: 'records' },

  'GET /api/announcements/:id/documents': list,
  'POST /api/admin/announcements/upload-url': { ...askAddress, access },
  'POST /api/admin/announcements/:id/documents': { ...record, access },
  'PUT /api/admin/announcements/:id/documents/:docId': { ...change, access },
  'DELETE /api/admin/announcements/:id/documents/:docId': { service, access },

  'GET /api/events/:id/documents': list,
  'POST /api/admin/events/upload-url': { ...askAddress, access },
  'POST /api/admin/events/:id/documents': { ...record, access },
  'PUT /api/admin/events/:id/documents/:docId': { ...change, access },
  'DELETE /api/admin/events/:id/documents/:docId': { service, access },

  'GET /api/meeting-notes/documents/:docId': { service: 'documents', access: 'public', stream: true },

  'GET /internal/documents/by-file/:key': { service, access: 'internal', response: attachedDocument },
  'GET /internal/documents/of-meetings/:docId': { service, access: 'internal', response: attachedDocument },
  'POST /internal/documents/unrecorded': {
    service,
    access: 'internal',
    body: z.object({ keys: z.array(z.string()) }),
    response: z.array(z.string()),
  },
} as const satisfies RouteList;
