import { contentJobs } from '@cairn/content/jobs';
import { documentsJobs } from '@cairn/documents/jobs';
import { identityJobs } from '@cairn/identity/jobs';
import type { Runtime } from '@cairn/runtime';
import { createMailer } from './mail';
import { runJobs } from './workers';

export async function startWorkers(runtime: Runtime) {
  const sendMail = createMailer(runtime);
  return runJobs(runtime, [
    ...contentJobs(runtime, sendMail),
    ...identityJobs(runtime, sendMail),
    ...(await documentsJobs(runtime)),
  ]);
}
