import type { RouteList } from './route';

export const messageRoutes = {} as const satisfies RouteList;

export type MessageEvent = never;
