import { apiQuery } from '@cairn/ui';

export const linksQuery = apiQuery(['local-links'], async (api) => {
  const { items } = await api('GET /api/local-links');
  return items.map(({ createdAt, updatedAt, ...shown }) => shown);
});
