import type { PageRoute } from '@cairn/ui';
import { HomePage, loadHomePage } from './HomePage';

export const homeRoutes: PageRoute[] = [{ index: true, Component: HomePage, load: loadHomePage }];
