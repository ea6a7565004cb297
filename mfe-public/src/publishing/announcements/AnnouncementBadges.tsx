import type { Announcement } from '@cairn/contracts';
import { AnnouncementCategoryBadge, Badge, VisibilityBadge } from '@cairn/ui';

const PRIORITY_LABELS: Partial<Record<Announcement['priority'], string>> = {
  urgent: 'Urgent',
  high: 'High priority',
};

export function AnnouncementBadges({
  category,
  priority,
  neighbourhoods,
  visibility,
}: Pick<Announcement, 'category' | 'priority' | 'neighbourhoods' | 'visibility'>) {
  const priorityLabel = PRIORITY_LABELS[priority];
  return (
    <>
      {priorityLabel && (
        <Badge tone="destructive" icon={priority === 'urgent' ? 'alert' : undefined}>
          {priorityLabel}
        </Badge>
      )}
      <AnnouncementCategoryBadge category={category} />
      <VisibilityBadge of={visibility} />
      {neighbourhoods.length > 0 && <b>{`For ${neighbourhoods.join(', ')}`}</b>}
    </>
  );
}
