import { pagePath, type PlainPage } from '@cairn/contracts';
import { apiQuery, useApiQuery, useSettings } from '@cairn/ui';
import { moreLinks } from './links';

export const navigationQuery = apiQuery(['navigation'], (api) => api('GET /api/navigation'));

/** What the top bar has no room for, and then the board's own pages. */
export const listMoreLinks = (
  { takesRequests }: { takesRequests: boolean },
  pages: Pick<PlainPage, 'slug' | 'title'>[] = [],
) => [
  ...moreLinks.filter(({ to }) => takesRequests || to !== '/requests'),
  ...pages.map((page) => ({ to: pagePath(page), label: page.title })),
];

export const useMoreLinks = () => listMoreLinks(useSettings(), useApiQuery(navigationQuery).data);
