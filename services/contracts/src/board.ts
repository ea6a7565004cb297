import type { RouteList } from './route';

export const boardRoutes = {} as const satisfies RouteList;
