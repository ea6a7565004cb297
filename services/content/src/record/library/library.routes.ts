import { ApiError, mapPage, type libraryRoutes } from '@cairn/contracts';
import { countRows, type Caller, type Handlers, type RoutesOf, type Runtime } from '@cairn/runtime';
import { documents, getUploadedFile, asResident, type DocumentHooks } from '../../core';
import { listCatalog, listKindsAndYears } from './catalog';
import { presentEntry, presentLibraryDocument } from './library.presenter';
import { createLibraryStore } from './library.store';
import { governingDocuments, lastYearsMinutes, planPacket } from './packet';

export function libraryHandlers(
  { database, services }: Runtime,
  { documentParents }: DocumentHooks,
): Handlers<keyof typeof libraryRoutes & RoutesOf<'content'>> {
  const library = createLibraryStore(database);

  async function show(caller: Caller, id: string) {
    const all = await library.all(caller);
    const row = all.find((other) => other.id === id);
    if (!row) throw new ApiError(404, documents.notFound);
    return presentLibraryDocument(row, all);
  }

  return {
    async 'GET /api/library'({ caller, query }) {
      const reader = asResident(caller);
      const [page, all] = await Promise.all([
        listCatalog(database, documentParents, reader, query),
        library.all(reader),
      ]);
      return mapPage(page, (row) => presentEntry(row, all));
    },

    async 'GET /api/library/overview'({ caller }) {
      const reader = asResident(caller);
      const [governing, approvedMinutes, shelves] = await Promise.all([
        governingDocuments(database, reader),
        countRows(lastYearsMinutes(database)),
        listKindsAndYears(database, documentParents, reader),
      ]);
      return { governing, approvedMinutes, ...shelves };
    },

    async 'GET /api/admin/library'({ caller, query: { offset = 0, limit = Infinity } }) {
      const all = await library.all(caller);
      const rows = [...all].reverse().slice(offset, offset + limit);
      return { items: rows.map((row) => presentLibraryDocument(row, all)), total: all.length };
    },

    'GET /api/admin/library/:docId': ({ caller, params }) => show(caller, params.docId),

    'POST /api/admin/library/upload-url': ({ caller, body }) =>
      services.as(caller)('POST /internal/uploads', { body }),

    async 'POST /api/admin/library'({ caller, body: { objectPath, ...details } }) {
      const file = await getUploadedFile(services.as(caller), objectPath);
      return show(caller, (await library.create(caller, details, file)).id);
    },

    'PUT /api/admin/library/:docId': async ({ caller, params, body }) =>
      show(caller, (await library.update(caller, params.docId, body)).id),

    'DELETE /api/admin/library/:docId': ({ caller, params }) => library.remove(caller, params.docId),

    'GET /internal/library/packet': () => planPacket(database),
  };
}
