import type { binRoutes } from '@cairn/contracts';
import type { Handlers, Runtime } from '@cairn/runtime';
import type { Kind } from '../../core';
import { createBin } from './bin.store';

export function binHandlers({ database }: Runtime, kinds: Kind[]): Handlers<keyof typeof binRoutes> {
  const bin = createBin(database, kinds);

  return {
    'GET /api/admin/bin': ({ query }) => bin.list(query),

    'POST /api/admin/bin/:id/restore': ({ caller, params }) => bin.restore(caller, params.id),
  };
}
