import type { Paging } from '@cairn/contracts';
import { apiQuery } from '@cairn/ui';

export const usersQuery = (query: Paging) =>
  apiQuery(['admin', 'users', query], (api) => api('GET /api/admin/users', { query }));

export const accountQuery = (id: string) =>
  apiQuery(['admin', 'users', id], (api) => api('GET /api/admin/users/:id', { params: { id } }));

export const invitationsQuery = apiQuery(['admin', 'invitations'], (api) =>
  api('GET /api/admin/invitations'),
);

export const canMailQuery = apiQuery(['password-links'], (api) => api('GET /api/password-links'));
