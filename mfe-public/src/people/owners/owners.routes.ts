import { lazyPage, type PageRoute } from '@cairn/ui';
import { lazyAction } from '../../core/forms/lazy-action';

const importPages = () => import('./pages');

export const ownerRoutes: PageRoute[] = [
  {
    path: 'owners/sign-in',
    lazy: lazyPage(importPages, 'SignInPage', 'loadSignInPage'),
    action: lazyAction(importPages, 'signIn'),
  },
  { path: 'owners/directory', lazy: lazyPage(importPages, 'DirectoryPage', 'loadDirectoryPage') },
  { path: 'my-lot', lazy: lazyPage(importPages, 'MyLotPage', 'loadMyLot') },
  {
    path: 'my-lot/:id',
    lazy: lazyPage(importPages, 'DetailsPage', 'loadMyLot'),
    action: lazyAction(importPages, 'saveDetails'),
  },
];
