import { nullOnStatus } from '@cairn/contracts';
import { apiQuery } from '@cairn/ui';

export const kindsQuery = apiQuery(
  ['request-kinds'],
  async (api) => (await api('GET /api/request-kinds')).items,
);

export const problemsQuery = apiQuery(
  ['known-problems'],
  async (api) => (await api('GET /api/known-problems')).items,
);

export const ownRequestQuery = (token: string) =>
  apiQuery(['request', token], (api) =>
    api('POST /api/requests/check', { body: { token } }).catch(nullOnStatus(404)).catch(nullOnStatus(400)),
  );
