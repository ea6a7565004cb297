import type { LibraryFilter } from '@cairn/contracts';
import { apiQuery } from '@cairn/ui';

export const libraryQuery = (query: LibraryFilter) =>
  apiQuery(['library', query], (api) => api('GET /api/library', { query }));

export const overviewQuery = apiQuery(['library', 'overview'], (api) => api('GET /api/library/overview'));
