import type { messageRoutes } from '@cairn/contracts';
import type { Handlers, Runtime } from '@cairn/runtime';

export const messageHandlers: (runtime: Runtime) => Handlers<keyof typeof messageRoutes> = () => ({});
