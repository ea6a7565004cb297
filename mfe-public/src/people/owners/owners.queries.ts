import { nullOnStatus, type Paging } from '@cairn/contracts';
import { apiQuery, isOwnerQuery, type PageLoader } from '@cairn/ui';

export const myLotQuery = apiQuery(['my-lot'], (api) => api('GET /api/my-lot'));

export const loadMyLot: PageLoader = async ({ read }) => (await read(isOwnerQuery)) && read(myLotQuery);

export const directoryQuery = (query: Paging) =>
  apiQuery(['directory', query], (api) => api('GET /api/directory', { query }));

export const linkQuery = (token: string) => ({
  ...apiQuery(['owner-link', token], (api) =>
    api('POST /api/owner-links/check', { body: { token } }).catch(nullOnStatus(404)).catch(nullOnStatus(400)),
  ),
  staleTime: Infinity,
});
