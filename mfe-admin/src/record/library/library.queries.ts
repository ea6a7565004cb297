import { apiQuery } from '@cairn/ui';

/** The newest effective date comes first. */
export const libraryQuery = apiQuery(
  ['admin', 'library'],
  async (api) => (await api('GET /api/admin/library')).items,
);

export const libraryDocumentQuery = (docId: string) =>
  apiQuery(['admin', 'library', docId], (api) => api('GET /api/admin/library/:docId', { params: { docId } }));
