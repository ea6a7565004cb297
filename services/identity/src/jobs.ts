import type { Runtime, SendMail } from '@cairn/runtime';
import { testMailJobs } from './people/mail-settings/test-mail.jobs';
import { invitationJobs } from './people/invitations/invitations.jobs';
import { noticeJobs } from './people/notices/notices.jobs';
import { passwordLinkJobs } from './people/password-links/password-links.jobs';

export { carryOverAccounts } from './people/accounts/carry-over';
export { carryOverSecondSteps } from './people/second-step/carry-over';
export { carryOverMailSettings } from './people/mail-settings/carry-over';

export const identityJobs = (runtime: Runtime, sendMail: SendMail) =>
  [invitationJobs, noticeJobs, passwordLinkJobs, testMailJobs].map((createJobs) =>
    createJobs(runtime, sendMail),
  );
