import { lazyPage, type PageRoute } from '@cairn/ui';

export const plainPageRoutes: PageRoute[] = [
  {
    path: 'pages/:slug',
    lazy: lazyPage(() => import('./PlainPagePage'), 'PlainPagePage', 'loadPlainPagePage'),
  },
];
