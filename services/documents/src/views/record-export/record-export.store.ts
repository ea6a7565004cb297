import { countPublicRevisions, type Database } from '@cairn/runtime';

const DAYS_KEPT = 7;

export interface ExportRow {
  id: string;
  createdAt: string;
  /** One of these two is set once the work has ended. */
  size: number | null;
  problem: string | null;
  revisionsSeen: number | null;
}

/** Not in the files table, so backups leave exports out. */
export const getStorageKey = ({ id }: ExportRow) => `record-export-${id}`;

export const recordExports = (database: Database) => database<ExportRow>('documents.record_exports');

/** The latest, unless it is old. A withdrawn one may hold something that is no longer public. */
export async function findLatestExport(database: Database) {
  const row = await recordExports(database)
    .whereRaw('"createdAt" > now() - make_interval(days => ?)', [DAYS_KEPT])
    .orderBy('createdAt', 'desc')
    .first();
  return row && { ...row, isWithdrawn: row.revisionsSeen !== (await countPublicRevisions(database)) };
}
