import type { Paging } from '@cairn/contracts';
import { apiQuery } from '@cairn/ui';

export const meetingsQuery = (query: Paging) =>
  apiQuery(['admin', 'meeting-notes', query], (api) => api('GET /api/meeting-notes', { query }));

export const meetingQuery = (id: string) =>
  apiQuery(['admin', 'meeting-notes', id], (api) => api('GET /api/meeting-notes/:id', { params: { id } }));
