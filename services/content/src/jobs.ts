import type { Jobs, Runtime, SendMail } from '@cairn/runtime';
import { domains, hooks } from './domains';
import { binJobs } from './views/bin/bin.jobs';
import { redactionJobs } from './views/redaction/redaction.jobs';

export { carryOverRedactions } from './views/redaction/carry-over';
export { carryOverLeavers } from './people';

export function contentJobs(runtime: Runtime, sendMail: SendMail): Jobs[] {
  return [
    ...domains.flatMap(({ jobs }) => jobs?.(runtime, hooks, sendMail) ?? []),
    binJobs(runtime),
    redactionJobs(runtime),
  ];
}
