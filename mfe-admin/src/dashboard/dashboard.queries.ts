import { apiQuery } from '@cairn/ui';

/** With a limit of 0 a list answers only its total. */
export const countsQuery = apiQuery(['admin', 'counts'], async (api) => {
  const [planning, inProgress, events, announcements] = await Promise.all([
    api('GET /api/projects', { query: { status: 'planning', limit: 0 } }),
    api('GET /api/projects', { query: { status: 'in-progress', limit: 0 } }),
    api('GET /api/events', { query: { when: 'upcoming', limit: 0 } }),
    api('GET /api/announcements', { query: { limit: 0 } }),
  ]);
  return {
    activeProjects: planning.total + inProgress.total,
    upcomingEvents: events.total,
    publishedAnnouncements: announcements.total,
  };
});
