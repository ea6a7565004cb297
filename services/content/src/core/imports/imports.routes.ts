import type { importRoutes } from '@cairn/contracts';
import type { Handlers, Runtime } from '@cairn/runtime';
import { listImports } from './imports.store';
import { undoImport, type ImportHooks } from './undo';

export function importHandlers(
  { database }: Runtime,
  hooks: ImportHooks,
): Handlers<keyof typeof importRoutes> {
  return {
    'GET /api/admin/imports': ({ query }) => listImports(database, query),

    'POST /api/admin/imports/:id/undo': ({ caller, params }) =>
      undoImport(database, caller, params.id, hooks),
  };
}
