import type { PageRoute } from '@cairn/ui';

/** Each feature exports its pages from a `*.routes.ts`. The router ranks them, so order does not matter. */
const files = import.meta.glob<Record<string, PageRoute[]>>('./**/*.routes.ts', { eager: true });

export const routes = Object.values(files).flatMap((exports) => Object.values(exports).flat());
