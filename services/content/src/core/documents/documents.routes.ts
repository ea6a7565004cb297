import {
  badInput,
  findDocumentExtension,
  mapPage,
  type DocumentParent,
  type documentRoutes,
  type NewDocument,
} from '@cairn/contracts';
import { firstOrThrow, type Caller, type Handlers, type RoutesOf, type Runtime } from '@cairn/runtime';
import { presentDocument } from './documents.presenter';
import { createAttachmentStore, getUploadedFile, visibleDocuments } from './documents.store';
import { documents } from './documents.table';
import { findUnusedFiles, type FileHooks } from './files-in-use';
import type { DocumentHooks } from './parents';

type Kind = DocumentParent['kind'];

/** All parents' routes have the same types as a meeting's. */
type DocumentHandlers = Handlers<keyof typeof documentRoutes>;

export function documentHandlers(
  { database, services }: Runtime,
  hooks: DocumentHooks & FileHooks,
): Handlers<keyof typeof documentRoutes & RoutesOf<'content'>> {
  const { documentParents } = hooks;
  const stores = Object.fromEntries(
    documentParents.map((parent) => [parent.kind, createAttachmentStore(database, parent)]),
  ) as Record<Kind, ReturnType<typeof createAttachmentStore>>;
  const visibleTo = (caller: Caller) => visibleDocuments(database, caller, documentParents);

  async function describeUpload(caller: Caller, { objectPath, fileName, originalName }: NewDocument) {
    const file = await getUploadedFile(services.as(caller), objectPath);
    // Downloads use this name, and the contents were validated against the upload's extension.
    const extension = findDocumentExtension(file.fileName);
    if (originalName && findDocumentExtension(originalName) !== extension) {
      throw badInput({ originalName: `Original name must end in .${extension}, like the uploaded file` });
    }
    return { ...file, originalName: originalName ?? file.fileName, fileName: fileName ?? file.fileName };
  }

  const createUploadUrl: DocumentHandlers['POST /api/admin/meeting-notes/upload-url'] = ({ caller, body }) =>
    services.as(caller)('POST /internal/uploads', { body });

  const list =
    (kind: Kind): DocumentHandlers['GET /api/meeting-notes/:id/documents'] =>
    async ({ caller, params: { id }, query }) =>
      mapPage(await stores[kind].list(caller, id, query), (row) => presentDocument(row, caller));

  const record =
    (kind: Kind): DocumentHandlers['POST /api/admin/meeting-notes/:id/documents'] =>
    async ({ caller, params: { id }, body }) => {
      await stores[kind].checkParent(caller, id);
      const fields = { ...body, ...(await describeUpload(caller, body)) };
      return presentDocument(await stores[kind].create(caller, id, fields), caller);
    };

  const change =
    (kind: Kind): DocumentHandlers['PUT /api/admin/meeting-notes/:id/documents/:docId'] =>
    async ({ caller, params: { id, docId }, body }) =>
      presentDocument(await stores[kind].update(caller, id, docId, body), caller);

  const remove =
    (kind: Kind): DocumentHandlers['DELETE /api/admin/meeting-notes/:id/documents/:docId'] =>
    ({ caller, params: { id, docId } }) =>
      stores[kind].remove(caller, id, docId);

  return {
    'GET /api/projects/:id/documents': list('projects'),
    'POST /api/projects/:id/documents/upload-url': async (call) => {
      await stores.projects.checkParent(call.caller, call.params.id);
      return createUploadUrl(call);
    },
    'POST /api/projects/:id/documents': record('projects'),
    'PUT /api/projects/:id/documents/:docId': change('projects'),
    'DELETE /api/projects/:id/documents/:docId': remove('projects'),

    'GET /api/meeting-notes/:id/documents': list('meeting-notes'),
    'POST /api/admin/meeting-notes/upload-url': createUploadUrl,
    'POST /api/admin/meeting-notes/:id/documents': record('meeting-notes'),
    'PUT /api/admin/meeting-notes/:id/documents/:docId': change('meeting-notes'),
    'DELETE /api/admin/meeting-notes/:id/documents/:docId': remove('meeting-notes'),

    'GET /api/announcements/:id/documents': list('announcements'),
    'POST /api/admin/announcements/upload-url': createUploadUrl,
    'POST /api/admin/announcements/:id/documents': record('announcements'),
    'PUT /api/admin/announcements/:id/documents/:docId': change('announcements'),
    'DELETE /api/admin/announcements/:id/documents/:docId': remove('announcements'),

    'GET /api/events/:id/documents': list('events'),
    'POST /api/admin/events/upload-url': createUploadUrl,
    'POST /api/admin/events/:id/documents': record('events'),
    'PUT /api/admin/events/:id/documents/:docId': change('events'),
    'DELETE /api/admin/events/:id/documents/:docId': remove('events'),

    'GET /internal/documents/by-file/:key': async ({ caller, params }) =>
      presentDocument(
        await firstOrThrow(documents, visibleTo(caller).where({ objectPath: params.key })),
        caller,
      ),

    'GET /internal/documents/of-meetings/:docId': async ({ caller, params }) =>
      presentDocument(
        await firstOrThrow(
          documents,
          visibleTo(caller).where({ id: params.docId }).whereNotNull('meetingNoteId'),
        ),
        caller,
      ),

    'POST /internal/documents/unrecorded': ({ body }) => findUnusedFiles(database, hooks, body.keys),
  };
}
