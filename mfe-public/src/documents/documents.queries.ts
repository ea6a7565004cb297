import { apiQuery } from '@cairn/ui';

export const projectDocumentsQuery = (id: string) =>
  apiQuery(['projects', id, 'documents'], (api) =>
    api('GET /api/projects/:id/documents', { params: { id } }),
  );
