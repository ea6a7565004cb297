import type { Jobs, Runtime } from '@cairn/runtime';
import { binJobs } from './bin/bin.jobs';
import { eventJobs } from './events/events.jobs';

export function contentJobs(runtime: Runtime): Jobs[] {
  return [binJobs(runtime), eventJobs(runtime)];
}
