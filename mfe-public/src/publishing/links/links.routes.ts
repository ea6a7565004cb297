import type { PageRoute } from '@cairn/ui';
import { loadLocalLinksPage, LocalLinksPage } from './LocalLinksPage';

export const linkRoutes: PageRoute[] = [
  { path: 'local-links', Component: LocalLinksPage, load: loadLocalLinksPage },
];
