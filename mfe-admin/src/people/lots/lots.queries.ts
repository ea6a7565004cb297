import type { LotFilter } from '@cairn/contracts';
import { apiQuery } from '@cairn/ui';

export const lotsQuery = (query: LotFilter) =>
  apiQuery(['admin', 'lots', query], (api) => api('GET /api/admin/lots', { query }));

export const lotQuery = (id: string) =>
  apiQuery(['admin', 'lots', id], (api) => api('GET /api/admin/lots/:id', { params: { id } }));
