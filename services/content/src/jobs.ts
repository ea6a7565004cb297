import type { Jobs, Runtime, SendMail } from '@cairn/runtime';
import { announcementJobs } from './publishing/announcements/announcements.jobs';
import { binJobs } from './views/bin/bin.jobs';
import { documentTextJobs } from './core/documents/document-texts';
import { eventJobs } from './calendar/events/events.jobs';
import { mailingJobs } from './people/mailings/mailings.jobs';
import { messageJobs } from './people/messages/messages.jobs';
import { minutesImportJobs } from './record/minutes-imports/minutes-imports.jobs';
import { redactionJobs } from './views/redaction/redaction.jobs';
import { rsvpJobs } from './calendar/rsvps/rsvps.jobs';
import { subscriberJobs } from './people/subscribers/subscribers.jobs';

export { carryOverRedactions } from './views/redaction/carry-over';
export { carryOverLeavers } from './people/subscribers/carry-over';

export function contentJobs(runtime: Runtime, sendMail: SendMail): Jobs[] {
  return [
    announcementJobs(runtime),
    binJobs(runtime),
    documentTextJobs(runtime),
    eventJobs(runtime),
    mailingJobs(runtime, sendMail),
    messageJobs(runtime, sendMail),
    minutesImportJobs(runtime),
    redactionJobs(runtime),
    rsvpJobs(runtime),
    subscriberJobs(runtime, sendMail),
  ];
}
