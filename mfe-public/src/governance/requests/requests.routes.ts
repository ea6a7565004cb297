import { lazyPage, type PageRoute } from '@cairn/ui';
import { lazyAction } from '../../core/forms/lazy-action';

const importPages = () => import('./pages');
const action = lazyAction(importPages, 'sendAction');

export const requestRoutes: PageRoute[] = [
  { path: 'requests', lazy: lazyPage(importPages, 'RequestsPage', 'loadRequestsPage'), action },
  { path: 'request', lazy: lazyPage(importPages, 'OwnRequestPage', 'loadOwnRequest'), action },
];
