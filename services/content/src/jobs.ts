import type { Jobs, Runtime, SendMail } from '@cairn/runtime';
import { binJobs } from './bin/bin.jobs';
import { eventJobs } from './events/events.jobs';
import { messageJobs } from './messages/messages.jobs';

export function contentJobs(runtime: Runtime, sendMail: SendMail): Jobs[] {
  return [binJobs(runtime), eventJobs(runtime), messageJobs(runtime, sendMail)];
}
