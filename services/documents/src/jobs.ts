import type { Jobs, Runtime } from '@cairn/runtime';
import { fileJobs } from './files/files.jobs';
import { openStorage } from './storage/storage';

export async function documentsJobs(runtime: Runtime): Promise<Jobs[]> {
  return [fileJobs(runtime, await openStorage(runtime.config))];
}
