import { lazyPage, type PageRoute } from '@cairn/ui';
import { BoardPage, loadBoardPage } from './BoardPage';

export const boardRoutes: PageRoute[] = [
  { path: 'board', Component: BoardPage, load: loadBoardPage },
  {
    path: 'board/past',
    lazy: lazyPage(() => import('./PastBoardsPage'), 'PastBoardsPage', 'loadPastBoardsPage'),
  },
];
