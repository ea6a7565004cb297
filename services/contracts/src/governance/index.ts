import { ballotRoutes } from './ballots';
import { electionRoutes } from './elections';
import { meetingNoticeRoutes } from './meeting-notices';
import { printedBallotRoutes } from './printed-ballots';
import { signInLetterRoutes } from './sign-in-letters';
import { voteRoutes } from './votes';

export * from './ballots';
export * from './elections';
export * from './meeting-notices';
export * from './meeting-notices.terms';
export * from './notice-lots';
export * from './printed-ballots';
export * from './sign-in-letters';
export * from './vote-questions';
export * from './vote-results';
export * from './votes';
export * from './votes.terms';
export * from './votes.wording';

export const governanceRoutes = {
  ...electionRoutes,
  ...meetingNoticeRoutes,
  ...signInLetterRoutes,
  ...voteRoutes,
  ...ballotRoutes,
  ...printedBallotRoutes,
};

export type GovernanceKind = 'meeting-notice' | 'notice-rule' | 'past-term' | 'vote' | 'vote-entry' | 'proxy';
