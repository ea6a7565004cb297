import type { Actor } from '@cairn/contracts';
import type { Runtime } from '@cairn/runtime';

export const addMessages: (runtime: Runtime, actor: Actor) => Promise<void> = () => Promise.resolve();
