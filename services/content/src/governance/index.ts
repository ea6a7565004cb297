import type { CalendarHooks } from '../calendar';
import type { Domain } from '../core';
import type { PeopleHooks } from '../people';
import { electionHandlers } from './elections/elections.routes';
import { pastTermKind } from './elections/past-terms.kind';
import { createLetterSender } from './letters/send-letters';
import {
  moveAgendasAndNotices,
  noticeDateDependent,
  moveNoticesToZone,
  hideNoticesWithMeetings,
} from './meeting-notices/follow-dates';
import { noticeKind, noticeRuleKind } from './meeting-notices/meeting-notices.kind';
import { meetingNoticeHandlers } from './meeting-notices/meeting-notices.routes';
import { meetingNoticeTemplates } from './meeting-notices/meeting-notices.templates';
import { checkNoticeRule } from './meeting-notices/notice-rules.store';
import { noticeSubscriberDependent } from './meeting-notices/recipients';
import { requestKindKind } from './request-kinds/request-kinds.kind';
import { requestKindHandlers } from './request-kinds/request-kinds.routes';
import { handOver } from './requests/hand-over';
import { inboxHandlers } from './requests/inbox.routes';
import { messageHandlers } from './requests/messages.routes';
import { refuseMessage } from './requests/messages.store';
import { ATTACHMENTS } from './requests/messages.table';
import { requestJobs } from './requests/requests.jobs';
import { knownProblemKind, messageKind, requestKind } from './requests/requests.kind';
import { requestHandlers } from './requests/requests.routes';
import { requests } from './requests/requests.table';
import { signInLetterHandlers } from './sign-in-letters/sign-in-letters.routes';
import { ballotHandlers } from './votes/ballots.routes';
import { moveVotes } from './votes/follow-meetings';
import { printedBallotHandlers } from './votes/printing/printed-ballots.routes';
import { voteJobs, voteTemplates } from './votes/vote-mail';
import { proxyKind, voteDateDependent, voteEntryKind, voteKind } from './votes/votes.kind';
import { voteHandlers } from './votes/votes.routes';

export const governanceDomain = {
  hooks: {
    bounceListeners: [refuseMessage],
    dateDependents: [noticeDateDependent, voteDateDependent],
    dateListeners: [moveAgendasAndNotices, hideNoticesWithMeetings, moveVotes],
    eventChecks: [checkNoticeRule],
    lotDependents: [requests],
    mailTemplates: [meetingNoticeTemplates, voteTemplates],
    pendingFiles: [(database) => database(ATTACHMENTS).select('key as objectPath')],
    subscriberDependents: [noticeSubscriberDependent],
    zoneListeners: [moveNoticesToZone],
  },
  kinds: () => [
    noticeKind,
    noticeRuleKind,
    pastTermKind,
    voteKind,
    voteEntryKind,
    proxyKind,
    requestKindKind,
    requestKind,
    messageKind,
    knownProblemKind,
  ],
  handlers(runtime) {
    const sendLetters = createLetterSender(runtime.database);
    return {
      ...ballotHandlers(runtime),
      ...voteHandlers(runtime),
      ...electionHandlers(runtime),
      ...meetingNoticeHandlers(runtime, sendLetters),
      ...messageHandlers(runtime),
      ...requestKindHandlers(runtime, handOver),
      ...requestHandlers(runtime, sendLetters),
      ...inboxHandlers(runtime),
      ...printedBallotHandlers(runtime, sendLetters),
      ...signInLetterHandlers(runtime, sendLetters),
    };
  },
  jobs: (runtime, _, sendMail) => [voteJobs(runtime), requestJobs(runtime, sendMail)],
} satisfies Domain<PeopleHooks & CalendarHooks>;
