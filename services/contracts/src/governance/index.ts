import { electionRoutes } from './elections';
import { meetingNoticeRoutes } from './meeting-notices';
import { signInLetterRoutes } from './sign-in-letters';

export * from './elections';
export * from './meeting-notices';
export * from './meeting-notices.terms';
export * from './notice-lots';
export * from './sign-in-letters';

export const governanceRoutes = { ...electionRoutes, ...meetingNoticeRoutes, ...signInLetterRoutes };

export type GovernanceKind = 'meeting-notice' | 'notice-rule' | 'past-term';
