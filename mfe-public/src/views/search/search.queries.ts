import type { SearchQuery } from '@cairn/contracts';
import { apiQuery } from '@cairn/ui';

export const searchQuery = (query: SearchQuery) =>
  apiQuery(['search', query], async (api) => {
    const { total, results } = await api('GET /api/search', { query });
    return { total, items: results };
  });
