import type { Announcement } from '@cairn/contracts';
import { AnnouncementCategoryBadge, Badge } from '@cairn/ui';

const LOUD: Partial<Record<Announcement['priority'], string>> = { urgent: 'Urgent', high: 'High priority' };

export function AnnouncementBadges({
  category,
  priority,
  neighbourhoods,
}: Pick<Announcement, 'category' | 'priority' | 'neighbourhoods'>) {
  const loud = LOUD[priority];
  return (
    <>
      {loud && (
        <Badge tone="destructive" icon={priority === 'urgent' ? 'alert' : undefined}>
          {loud}
        </Badge>
      )}
      <AnnouncementCategoryBadge category={category} />
      {neighbourhoods.length > 0 && <b>{`For ${neighbourhoods.join(', ')}`}</b>}
    </>
  );
}
