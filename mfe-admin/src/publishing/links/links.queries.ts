import { apiQuery } from '@cairn/ui';

export const linksQuery = apiQuery(['admin', 'local-links'], (api) => api('GET /api/local-links'));

export const linkQuery = (id: string) =>
  apiQuery(['admin', 'local-links', id], (api) => api('GET /api/admin/local-links/:id', { params: { id } }));
