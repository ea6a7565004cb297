import { lazyPage, type PageRoute } from '@cairn/ui';

export const searchRoutes: PageRoute[] = [
  { path: 'search', lazy: lazyPage(() => import('./SearchPage'), 'SearchPage', 'loadSearchPage') },
];
