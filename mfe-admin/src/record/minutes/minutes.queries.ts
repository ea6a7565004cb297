import { apiQuery } from '@cairn/ui';

export const minutesQuery = (id: string) =>
  apiQuery(['admin', 'minutes', id], async (api) => {
    const [note, proceedings] = await Promise.all([
      api('GET /api/meeting-notes/:id', { params: { id } }),
      api('GET /api/meeting-notes/:id/proceedings', { params: { id } }),
    ]);
    return { note, ...proceedings };
  });
