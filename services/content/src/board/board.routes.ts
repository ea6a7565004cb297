import type { boardRoutes } from '@cairn/contracts';
import type { Handlers, Runtime } from '@cairn/runtime';

export const boardHandlers: (runtime: Runtime) => Handlers<keyof typeof boardRoutes> = () => ({});
