import { nullOnStatus } from '@cairn/contracts';
import { apiQuery } from '@cairn/ui';

export const placesQuery = (id: string) =>
  apiQuery(['rsvps', 'places', id], (api) => api('GET /api/events/:id/places', { params: { id } }));

export const ownRsvpQuery = (token: string) =>
  apiQuery(['rsvps', 'own', token], (api) =>
    api('POST /api/rsvps/check', { body: { token } }).catch(nullOnStatus(404)).catch(nullOnStatus(400)),
  );
