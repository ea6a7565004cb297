import { lazyPage, type PageRoute } from '@cairn/ui';
import { lazyAction } from '../../core/forms/lazy-action';

const importPage = () => import('./PhoneAlertsPage');

export const phoneAlertRoutes: PageRoute[] = [
  {
    path: 'phone-alerts',
    lazy: lazyPage(importPage, 'PhoneAlertsPage', 'load'),
    action: lazyAction(importPage, 'signUp'),
  },
];
