import { lazyPage, type PageRoute } from '@cairn/ui';
import { ownRsvpAction } from './rsvps.actions';

export const rsvpRoutes: PageRoute[] = [
  {
    path: 'rsvp',
    lazy: lazyPage(() => import('./OwnRsvpPage'), 'OwnRsvpPage', 'loadOwnRsvpPage'),
    action: ownRsvpAction,
  },
];
