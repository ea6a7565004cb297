import type { RouteList } from './route';

export const meetingRoutes = {} as const satisfies RouteList;
