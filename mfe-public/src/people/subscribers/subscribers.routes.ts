import { lazyPage, type PageRoute } from '@cairn/ui';
import { changeAction, linkAction, subscribeAction } from './subscription-forms';

const importLinkPages = () => import('./SubscriptionPages');

export const subscriberRoutes: PageRoute[] = [
  {
    path: 'subscribe',
    lazy: lazyPage(() => import('./SubscribePage'), 'SubscribePage'),
    action: subscribeAction,
  },
  {
    path: 'subscription/confirm',
    lazy: lazyPage(importLinkPages, 'ConfirmPage', 'loadLinkPage'),
    action: linkAction('confirm'),
  },
  {
    path: 'subscription/change',
    lazy: lazyPage(importLinkPages, 'ChangePage', 'loadLinkPage'),
    action: changeAction,
  },
  {
    path: 'subscription/unsubscribe',
    lazy: lazyPage(importLinkPages, 'UnsubscribePage', 'loadLinkPage'),
    action: linkAction('unsubscribe'),
  },
];
