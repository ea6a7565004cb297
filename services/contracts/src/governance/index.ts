import { electionRoutes } from './elections';
import { meetingNoticeRoutes } from './meeting-notices';

export * from './elections';
export * from './meeting-notices';
export * from './meeting-notices.terms';

export const governanceRoutes = { ...electionRoutes, ...meetingNoticeRoutes };

export type GovernanceKind = 'meeting-notice' | 'notice-rule' | 'past-term';
