import { lazyPage, type PageRoute } from '@cairn/ui';
import { lazyAction } from '../../core/forms/lazy-action';

const importPages = () => import('./pages');

export const voteRoutes: PageRoute[] = [
  { path: 'vote', lazy: lazyPage(importPages, 'CodePage'), action: lazyAction(importPages, 'findVote') },
  {
    path: 'votes/:id',
    lazy: lazyPage(importPages, 'VotePage', 'loadVotePage'),
    action: lazyAction(importPages, 'vote'),
  },
];
