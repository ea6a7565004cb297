import { apiQuery } from '@cairn/ui';

export const membersQuery = apiQuery(
  ['admin', 'board'],
  async (api) => (await api('GET /api/board-members')).items,
);

export const memberQuery = (id: string) =>
  apiQuery(['admin', 'board', id], (api) => api('GET /api/admin/board-members/:id', { params: { id } }));
