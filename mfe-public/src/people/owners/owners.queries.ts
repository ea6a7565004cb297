import { nullOnStatus, type Paging } from '@cairn/contracts';
import { apiQuery, isOwnerQuery, type PageLoader } from '@cairn/ui';

export const myLotQuery = apiQuery(['my-lot'], (api) => api('GET /api/my-lot'));

export const votesQuery = apiQuery(['votes'], async (api) => {
  const { items } = await api('GET /api/votes', { query: { limit: 30 } });
  return items.map(({ id, title, state, closesAt, lotsToVote }) => ({
    id,
    title,
    state,
    closesAt,
    lotsToVote,
  }));
});

export const decisionsQuery = apiQuery(['my-lot', 'decisions'], (api) => api('GET /api/my-lot/decisions'));

export const loadMyLot: PageLoader = async ({ read }) =>
  (await read(isOwnerQuery)) && Promise.all([read(myLotQuery), read(votesQuery), read(decisionsQuery)]);

export const directoryQuery = (query: Paging) =>
  apiQuery(['directory', query], (api) => api('GET /api/directory', { query }));

export const linkQuery = (token: string) => ({
  ...apiQuery(['owner-link', token], (api) =>
    api('POST /api/owner-links/check', { body: { token } }).catch(nullOnStatus(404)).catch(nullOnStatus(400)),
  ),
  staleTime: Infinity,
});
