import { z } from 'zod';
import { choice, paging } from '../base/fields';
import { importKinds } from './imports.terms';
import type { RouteList } from '../base/route';

const recentImport = z.object({
  id: z.string(),
  kind: choice('kind', importKinds),
  importedAt: z.string(),
  /** Null for the `cairn` command. */
  importedBy: z.string().nullable(),
  /** As the import's own report counted them. */
  added: z.int(),
  changed: z.int(),
  undoneAt: z.string().nullable(),
  undoneBy: z.string().nullable(),
  /** False once none of its records is left. */
  canUndo: z.boolean(),
});
export type RecentImport = z.output<typeof recentImport>;

/** Records that were kept, because someone has changed or used them since the import. */
const undoReport = z.object({ kept: z.array(z.object({ title: z.string(), reason: z.string() })) });
export type UndoReport = z.output<typeof undoReport>;

const service = 'content';
const access = 'records';

export const importRoutes = {
  'GET /api/admin/imports': { service, access, query: paging, list: recentImport },
  // Streamed like the imports themselves, because a long list outlasts a JSON call's timeout.
  'POST /api/admin/imports/:id/undo': { service, access, stream: true, response: undoReport },
} as const satisfies RouteList;
