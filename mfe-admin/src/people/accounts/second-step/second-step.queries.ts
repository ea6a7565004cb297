import { apiQuery } from '@cairn/ui';

export const secondStepQuery = apiQuery(['admin', 'second-step'], (api) => api('GET /api/user/second-step'));
