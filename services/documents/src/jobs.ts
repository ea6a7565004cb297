import type { Jobs, Runtime } from '@cairn/runtime';
import { fileJobs } from './files/files.jobs';
import { openStorage } from './storage/storage';

// For backups, which the workers make.
export { backupName, listBackups } from './backups/backup-folder';
export { flush } from './storage/disk';
export type { Storage } from './storage/storage.types';
export { openStorage };

export async function documentsJobs(runtime: Runtime): Promise<Jobs[]> {
  return [fileJobs(runtime, await openStorage(runtime.config))];
}
