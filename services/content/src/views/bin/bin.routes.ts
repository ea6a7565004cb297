import type { binRoutes } from '@cairn/contracts';
import type { Handlers, Runtime } from '@cairn/runtime';
import { createBin } from './bin.store';

export function binHandlers({ database }: Runtime): Handlers<keyof typeof binRoutes> {
  const bin = createBin(database);

  return {
    'GET /api/admin/bin': ({ query }) => bin.list(query),

    'POST /api/admin/bin/:id/restore': ({ caller, params }) => bin.restore(caller, params.id),
  };
}
