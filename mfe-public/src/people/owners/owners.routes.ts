import { lazyPage, type PageRoute } from '@cairn/ui';

const importPages = () => import('./pages');

/** Only owners need this code, so it stays out of every other page's script. */
const lazyAction =
  (name: 'signIn' | 'saveDetails'): PageRoute['action'] =>
  async (call) =>
    (await importPages())[name](call as never);

export const ownerRoutes: PageRoute[] = [
  {
    path: 'owners/sign-in',
    lazy: lazyPage(importPages, 'SignInPage', 'loadSignInPage'),
    action: lazyAction('signIn'),
  },
  { path: 'owners/directory', lazy: lazyPage(importPages, 'DirectoryPage', 'loadDirectoryPage') },
  { path: 'my-lot', lazy: lazyPage(importPages, 'MyLotPage', 'loadMyLot') },
  {
    path: 'my-lot/:id',
    lazy: lazyPage(importPages, 'DetailsPage', 'loadMyLot'),
    action: lazyAction('saveDetails'),
  },
];
