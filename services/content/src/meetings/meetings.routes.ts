import type { meetingRoutes } from '@cairn/contracts';
import type { Handlers, Runtime } from '@cairn/runtime';

export const meetingHandlers: (runtime: Runtime) => Handlers<keyof typeof meetingRoutes> = () => ({});
