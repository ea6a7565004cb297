import { badInput, documentExtensionOf, mapPage, type documentRoutes } from '@cairn/contracts';
import type { Handlers, Runtime } from '@cairn/runtime';
import { createProjectStore } from '../projects/projects.store';
import { presentDocument } from './documents.presenter';
import { createDocumentStore } from './documents.store';

export function documentHandlers({ database, services }: Runtime): Handlers<keyof typeof documentRoutes> {
  const projects = createProjectStore(database);
  const documents = createDocumentStore(database);

  return {
    'GET /api/projects/:id/documents': async ({ caller, params, query }) => {
      await projects.get(params.id);
      return mapPage(await documents.list(caller, params.id, query), (row) => presentDocument(row, caller));
    },

    'POST /api/projects/:id/documents/upload-url': async ({ caller, params, body }) => {
      await projects.get(params.id);
      return services.as(caller)('POST /internal/uploads', { body });
    },

    'POST /api/projects/:id/documents': async ({ caller, params, body }) => {
      await projects.get(params.id);
      const query = { objectPath: body.objectPath };
      const file = await services.as(caller)('GET /internal/uploads/finished', { query });

      // A download is saved under this name, and the bytes were checked against the upload's ending.
      const originalName = body.originalName ?? file.fileName;
      const extension = documentExtensionOf(file.fileName);
      if (documentExtensionOf(originalName) !== extension) {
        throw badInput({ originalName: `Original name must end in .${extension}, like the uploaded file` });
      }

      const row = await documents.create(caller, params.id, {
        ...body,
        originalName,
        fileName: body.fileName ?? file.fileName,
        objectPath: file.key,
        fileSize: file.size,
        mimeType: file.mimeType,
      });
      return presentDocument(row, caller);
    },

    'PUT /api/projects/:id/documents/:docId': async ({ caller, params, body }) =>
      presentDocument(await documents.update(caller, params.id, params.docId, body), caller),

    'DELETE /api/projects/:id/documents/:docId': ({ caller, params }) =>
      documents.remove(caller, params.id, params.docId),

    'GET /internal/documents/by-file/:key': async ({ caller, params }) =>
      presentDocument(await documents.getByFile(caller, params.key), caller),

    'POST /internal/documents/unrecorded': ({ body }) => documents.unrecorded(body.keys),
  };
}
