import { contentJobs, readTimeZone } from '@cairn/content/jobs';
import { documentsJobs } from '@cairn/documents/jobs';
import { identityJobs } from '@cairn/identity/jobs';
import { childLog, type Runtime, type Schema } from '@cairn/runtime';
import { backupJobs } from './backup/nightly';
import { weeklyBackupJobs } from './backup/weekly';
import { createMailer, reachMailServer } from './mail/mail';
import { gateMail } from './mail/mail-gate';
import { createSenderStore } from './mail/mail-sender.store';
import { deduplicateMail } from './mail/sent-mail';
import { runJobs } from './queue/workers';

/** `schemas` are for the weekly test restore. */
export async function startWorkers(site: Runtime, schemas: Schema[]) {
  const runtime = { ...site, log: childLog('workers', site.log) };
  const mailer = createMailer(runtime);
  const sender = createSenderStore(runtime.database);
  const { sendMail, close } = await deduplicateMail(runtime, gateMail(sender, mailer.transmit));
  const stopping = new AbortController();
  const jobs = [
    ...contentJobs(runtime, sendMail),
    ...identityJobs(runtime, sendMail),
    ...(await documentsJobs(runtime)),
    backupJobs(runtime, stopping.signal),
    weeklyBackupJobs(runtime, schemas, stopping.signal),
  ];
  const api = runtime.services.as({});
  const workers = await runJobs(runtime, jobs, () => readTimeZone(runtime.database), [
    async () => (await sender.read()).fault === 'unreachable' && reachMailServer(runtime),
    () => api('GET /api/settings'),
    () => api('GET /internal/users'),
  ]);
  return {
    ...workers,
    stop(drainMs?: number) {
      // A backup may take minutes. Aborted, it cleans up and runs again at the next start.
      stopping.abort();
      return workers.stop(drainMs).finally(close).finally(mailer.close);
    },
  };
}
