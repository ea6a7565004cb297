import type { linkRoutes } from '@cairn/contracts';
import type { Handlers, Runtime } from '@cairn/runtime';

export const linkHandlers: (runtime: Runtime) => Handlers<keyof typeof linkRoutes> = () => ({});
