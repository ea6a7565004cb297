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
  /** False once nothing of it is left. */
  canUndo: z.boolean(),
});
export type RecentImport = z.output<typeof recentImport>;

/** What stays as it is, because someone has changed or used it since the import. */
const undoReport = z.object({ kept: z.array(z.object({ title: z.string(), reason: z.string() })) });
export type UndoReport = z.output<typeof undoReport>;

const service = 'content';
const access = 'records';

export const importRoutes = {
  'GET /api/admin/imports': { service, access, query: paging, list: recentImport },
  // Piped like the imports themselves, because a long list takes more than a JSON call's deadline.
  'POST /api/admin/imports/:id/undo': { service, access, stream: true, response: undoReport },
} as const satisfies RouteList;
