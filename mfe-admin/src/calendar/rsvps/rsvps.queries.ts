import type { TallyFilter } from '@cairn/contracts';
import { apiQuery } from '@cairn/ui';

/** Polled, because residents RSVP while the board is looking. */
const KEPT_FRESH = { staleTime: 0, refetchInterval: 30_000 };

export const talliesQuery = (query: TallyFilter) => ({
  ...apiQuery(['admin', 'rsvp-tallies', query], (api) => api('GET /api/admin/rsvp-tallies', { query })),
  ...KEPT_FRESH,
});

export const tallyQuery = (id: string) => ({
  ...apiQuery(['admin', 'rsvp-tally', id], (api) =>
    api('GET /api/admin/events/:id/rsvp-tally', { params: { id } }),
  ),
  ...KEPT_FRESH,
});

export const rsvpsQuery = (id: string) => ({
  ...apiQuery(['admin', 'rsvps', id], (api) => api('GET /api/admin/events/:id/rsvps', { params: { id } })),
  ...KEPT_FRESH,
});
