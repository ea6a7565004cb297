import { contentJobs } from '@cairn/content/jobs';
import { documentsJobs } from '@cairn/documents/jobs';
import type { Runtime } from '@cairn/runtime';
import { runJobs } from './workers';

export async function startWorkers(runtime: Runtime) {
  return runJobs(runtime, [...contentJobs(runtime), ...(await documentsJobs(runtime))]);
}
