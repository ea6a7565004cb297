import { pagePath } from '@cairn/contracts';
import { apiQuery } from '@cairn/ui';
import { useQuery } from '@tanstack/react-query';
import { moreLinks } from './links';

export const navigationQuery = apiQuery(['navigation'], (api) => api('GET /api/navigation'));

/** What the top bar has no room for, and then the board's own pages. */
export function useMoreLinks() {
  const { data: pages = [] } = useQuery(navigationQuery);
  return [...moreLinks, ...pages.map((page) => ({ to: pagePath(page), label: page.title }))];
}
