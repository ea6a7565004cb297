import type { Jobs, Runtime } from '@cairn/runtime';
import { binJobs } from './bin/bin.jobs';

export function contentJobs(runtime: Runtime): Jobs[] {
  return [binJobs(runtime)];
}
