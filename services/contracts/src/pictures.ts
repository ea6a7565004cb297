import type { RouteList } from './route';

export const pictureRoutes = {} as const satisfies RouteList;
