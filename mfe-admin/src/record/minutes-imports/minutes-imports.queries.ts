import { apiQuery } from '@cairn/ui';

export const reviewQuery = apiQuery(['admin', 'minutes-import'], (api) =>
  api('GET /api/admin/minutes-import'),
);

export const formatFiles = (count: number) =>
  count === 1 ? '1 file' : `${count.toLocaleString('en-US')} files`;
