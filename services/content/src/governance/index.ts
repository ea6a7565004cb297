import type { CalendarHooks } from '../calendar';
import type { Domain } from '../core';
import type { PeopleHooks } from '../people';
import { electionHandlers } from './elections/elections.routes';
import { pastTermKind } from './elections/past-terms.kind';
import { moveAgendasAndNotices, noticesOfDates } from './meeting-notices/follow-dates';
import { noticeKind, noticeRuleKind } from './meeting-notices/meeting-notices.kind';
import { meetingNoticeHandlers } from './meeting-notices/meeting-notices.routes';
import { meetingNoticeTemplates } from './meeting-notices/meeting-notices.templates';
import { checkNoticeRule } from './meeting-notices/notice-rules.store';
import { noticesOfSubscribers } from './meeting-notices/recipients';

export const governanceDomain = {
  hooks: {
    dateDependents: [noticesOfDates],
    dateListeners: [moveAgendasAndNotices],
    eventChecks: [checkNoticeRule],
    mailTemplates: [meetingNoticeTemplates],
    subscriberDependents: [noticesOfSubscribers],
  },
  kinds: () => [noticeKind, noticeRuleKind, pastTermKind],
  handlers: (runtime) => ({
    ...electionHandlers(runtime),
    ...meetingNoticeHandlers(runtime),
  }),
} satisfies Domain<PeopleHooks & CalendarHooks>;
