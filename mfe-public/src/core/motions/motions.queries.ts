import type { MotionFilter } from '@cairn/contracts';
import { apiQuery } from '@cairn/ui';

export const motionsQuery = (query: MotionFilter) =>
  apiQuery(['motions', query], (api) => api('GET /api/motions', { query }));

export const motionFiltersQuery = apiQuery(['motion-filters'], (api) => api('GET /api/motion-filters'));
