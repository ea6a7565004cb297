import type { Jobs, Runtime, SendMail } from '@cairn/runtime';
import { domains, hooks, kinds } from './domains';
import { withBounceCount } from './people';
import { createRedactionCarryOver } from './record';
import { binJobs, searchJobs } from './views';

export { readTimeZone } from './core';
export { carryOverPhoneLeavers, carryOverTextSettings, dropPhoneMessages, turnTextsOff } from './people';
export { carryOverBounceMailbox, checkBounces, isBounceCheckDue } from './people';
export { carryOverLeavers, carryOverOwnerChoices, carryOverWithdrawals } from './people';

export const carryOverRedactions = createRedactionCarryOver(kinds);

export function contentJobs(runtime: Runtime, sendMail: SendMail): Jobs[] {
  return [
    ...domains.flatMap(
      ({ jobs }) => jobs?.(runtime, hooks, withBounceCount(runtime.database, sendMail)) ?? [],
    ),
    binJobs(runtime, kinds),
    searchJobs(runtime),
  ];
}
