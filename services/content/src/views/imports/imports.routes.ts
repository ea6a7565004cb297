import type { importRoutes } from '@cairn/contracts';
import type { Handlers, Runtime } from '@cairn/runtime';
import { listImports, undoImport, type Undoers } from '../../core';

export function recentImportHandlers(
  { database }: Runtime,
  undoers: Undoers,
): Handlers<keyof typeof importRoutes> {
  return {
    'GET /api/admin/imports': ({ query }) => listImports(database, query),

    'POST /api/admin/imports/:id/undo': ({ caller, params }) =>
      undoImport(database, caller, params.id, undoers),
  };
}
