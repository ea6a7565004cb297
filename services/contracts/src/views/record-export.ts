import { z } from 'zod';
import type { RouteList } from '../base/route';

export type RecordExportEvent = 'record-export.build';

/** The latest export. Its `createdAt` is null when there is none. */
const recordExport = z.object({
  /** It is withdrawn once anything public is edited, hidden, deleted or redacted. */
  state: z.enum(['none', 'building', 'ready', 'failed', 'withdrawn']),
  createdAt: z.string().nullable(),
  size: z.number().nullable(),
  /** Why it failed, or why it is still being tried. */
  problem: z.string().nullable(),
});
export type RecordExport = z.output<typeof recordExport>;

const service = 'documents';
const access = 'records';

export const recordExportRoutes = {
  'GET /api/admin/record-export': { service, access, response: recordExport },
  'POST /api/admin/record-export': { service, access, response: recordExport, status: 202, keepsCache: true },
  'GET /api/admin/record-export/zip': { service, access, stream: true },
} as const satisfies RouteList;
