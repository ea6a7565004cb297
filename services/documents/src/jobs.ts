import type { Jobs, Runtime } from '@cairn/runtime';
import { fileJobs } from './core/files/files.jobs';
import { importJobs } from './record/minutes-imports/imports.jobs';
import { wordpressJobs } from './record/wordpress/wordpress.jobs';
import { recordExportJobs } from './views/record-export/record-export.jobs';
import { openStorage } from './core/storage/storage';
import { textJobs } from './core/text/text.jobs';

// For backups, which the workers make.
export { backupName, listBackups, parseBackupName } from './views/backups/backup-folder';
export * from './views/backups/offsite';
export { flush } from './core/storage/disk';
export type { Storage } from './core/storage/storage.types';
export { openStorage };

export async function documentsJobs(runtime: Runtime): Promise<Jobs[]> {
  const storage = await openStorage(runtime.config);
  return [
    fileJobs(runtime, storage),
    importJobs(runtime, storage),
    recordExportJobs(runtime, storage),
    textJobs(runtime, storage),
    wordpressJobs(runtime, storage),
  ];
}
