import type { RouteList } from './route';

export const linkRoutes = {} as const satisfies RouteList;
