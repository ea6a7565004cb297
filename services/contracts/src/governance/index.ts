import { attachmentRoutes } from './attachments';
import { ballotRoutes } from './ballots';
import { electionRoutes } from './elections';
import { inboxRoutes } from './inbox';
import { meetingNoticeRoutes } from './meeting-notices';
import { messageRoutes, type MessageEvent } from './messages';
import { printedBallotRoutes } from './printed-ballots';
import { requestKindRoutes } from './request-kinds';
import { requestRoutes } from './requests';
import { signInLetterRoutes } from './sign-in-letters';
import { doorRoutes } from './vote-door';
import { tellerRoutes } from './vote-tellers';
import { voteRoutes } from './votes';

export * from './attachments';
export * from './attachments.terms';
export * from './ballots';
export * from './elections';
export * from './inbox';
export * from './meeting-notices';
export * from './meeting-notices.terms';
export * from './messages';
export * from './messages.terms';
export * from './notice-lots';
export * from './printed-ballots';
export * from './request-kinds';
export * from './requests';
export * from './requests.terms';
export * from './sign-in-letters';
export * from './vote-door';
export * from './vote-questions';
export * from './vote-results';
export * from './vote-tellers';
export * from './votes';
export * from './votes.terms';
export * from './vote-rules.terms';
export * from './votes.wording';

export const governanceRoutes = {
  ...electionRoutes,
  ...meetingNoticeRoutes,
  ...signInLetterRoutes,
  ...voteRoutes,
  ...tellerRoutes,
  ...doorRoutes,
  ...ballotRoutes,
  ...printedBallotRoutes,
  ...messageRoutes,
  ...requestKindRoutes,
  ...requestRoutes,
  ...inboxRoutes,
  ...attachmentRoutes,
};

export type GovernanceKind =
  | 'meeting-notice'
  | 'notice-rule'
  | 'past-term'
  | 'vote'
  | 'vote-entry'
  | 'proxy'
  | 'message'
  | 'request'
  | 'request-kind'
  | 'known-problem';

export type GovernanceJob = MessageEvent;
