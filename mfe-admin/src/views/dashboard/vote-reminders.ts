import { shorten } from '@cairn/ui';
import { describeShortfall } from '../../governance/votes/describe';
import { voteAdminPath } from '../../governance/votes/votes.queries';
import type { SiteState } from './dashboard.queries';
import type { Reminder } from './reminder';

export const voteReminders = ({ openVotes, closedVotes, now }: SiteState): Reminder[] => [
  ...closedVotes.map(({ id, title }): Reminder => ({
    text: `“${shorten(title, 80)}” has closed. Owners see its result once it is sealed.`,
    link: ['Count and Seal It', voteAdminPath(id)],
  })),
  ...openVotes.map(({ id, title, closesAt, turnout }): Reminder => {
    const standing = Date.parse(closesAt) < now ? 'has ended online, and is waiting to be closed' : 'is open';
    return {
      text: `“${shorten(title, 80)}” ${standing}. Lots that have voted: ${turnout.lotsVoted} of ${turnout.lots}. ${describeShortfall(turnout)}`,
      link: ['See the Vote', voteAdminPath(id)],
    };
  }),
];
