import { lazyPage, type PageRoute } from '@cairn/ui';
import { contactAction } from './send-message';

export const contactRoutes: PageRoute[] = [
  {
    path: 'contact',
    lazy: lazyPage(() => import('./ContactPage'), 'ContactPage', 'loadContactPage'),
    action: contactAction,
  },
];
