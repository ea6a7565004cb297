import { announcementStatus, announcementStatuses, type Publication } from '@cairn/contracts';
import { Badge } from '@cairn/ui';

const LOOKS = {
  published: { tone: 'default', icon: 'check' },
  scheduled: { tone: 'caution', icon: 'clock' },
  draft: { tone: 'outline', icon: 'edit' },
  expired: { tone: 'outline', icon: 'close' },
} as const;

export function StatusBadge({ of }: { of: Publication }) {
  const status = announcementStatus(of);
  return <Badge {...LOOKS[status]}>{announcementStatuses[status]}</Badge>;
}
