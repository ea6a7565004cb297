import type { Jobs, Runtime } from '@cairn/runtime';
import { fileJobs } from './files/files.jobs';
import { importJobs } from './imports/imports.jobs';
import { recordExportJobs } from './record-export/record-export.jobs';
import { openStorage } from './storage/storage';
import { textJobs } from './text/text.jobs';

// For backups, which the workers make.
export { backupName, listBackups } from './backups/backup-folder';
export { flush } from './storage/disk';
export type { Storage } from './storage/storage.types';
export { openStorage };

export async function documentsJobs(runtime: Runtime): Promise<Jobs[]> {
  const storage = await openStorage(runtime.config);
  return [
    fileJobs(runtime, storage),
    importJobs(runtime, storage),
    recordExportJobs(runtime, storage),
    textJobs(runtime, storage),
  ];
}
