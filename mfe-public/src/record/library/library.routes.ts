import { lazyPage, type PageRoute } from '@cairn/ui';

export const libraryRoutes: PageRoute[] = [
  { path: 'documents', lazy: lazyPage(() => import('./LibraryPage'), 'LibraryPage', 'loadLibraryPage') },
];
