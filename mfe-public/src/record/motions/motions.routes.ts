import { lazyPage, type PageRoute } from '@cairn/ui';

export const motionRoutes: PageRoute[] = [
  {
    path: 'decisions',
    lazy: lazyPage(() => import('./DecisionsPage'), 'DecisionsPage', 'loadDecisionsPage'),
  },
];
