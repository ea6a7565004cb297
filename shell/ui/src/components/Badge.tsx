import {
  announcementCategories,
  eventTypes,
  meetingTypes,
  projectStatuses,
  visibilities,
  type Announcement,
  type CalendarEvent,
  type EventType,
  type AttachedDocument,
  type MeetingNote,
  type ProjectStatus,
  type Audience,
} from '@cairn/contracts';
import { Icon, type IconName } from './Icon';

export type BadgeTone = 'default' | 'secondary' | 'outline' | 'caution' | 'destructive';

interface BadgeProps {
  tone?: BadgeTone;
  icon?: IconName;
  children: string;
}

export function Badge({ tone = 'outline', icon, children }: BadgeProps) {
  return (
    <span className={`badge badge-${tone}`}>
      {icon && <Icon name={icon} />}
      {children}
    </span>
  );
}

const PROJECT_LOOKS: Record<ProjectStatus, Omit<BadgeProps, 'children'>> = {
  planning: { tone: 'outline', icon: 'map' },
  'in-progress': { tone: 'secondary', icon: 'clock' },
  'on-hold': { tone: 'caution', icon: 'pause' },
  completed: { tone: 'default', icon: 'check' },
};

export function ProjectStatusBadge({ status }: { status: ProjectStatus }) {
  return <Badge {...PROJECT_LOOKS[status]}>{projectStatuses[status]}</Badge>;
}

export function AnnouncementCategoryBadge({ category }: Pick<Announcement, 'category'>) {
  return (
    <Badge tone={category === 'emergency' ? 'destructive' : 'secondary'}>
      {announcementCategories[category]}
    </Badge>
  );
}

const EVENT_TONES: Record<EventType, BadgeTone> = {
  'board-meeting': 'default',
  'community-event': 'secondary',
  'project-meeting': 'caution',
  other: 'outline',
};

export function EventBadges({
  of,
}: {
  of: Pick<CalendarEvent, 'eventType' | 'status' | 'rsvpRequired' | 'visibility'>;
}) {
  return (
    <>
      {of.status === 'cancelled' && <Badge icon="close">Cancelled</Badge>}
      <Badge tone={EVENT_TONES[of.eventType]}>{eventTypes[of.eventType]}</Badge>
      {of.rsvpRequired && <Badge icon="mail">RSVP Required</Badge>}
      <VisibilityBadge of={of.visibility} />
    </>
  );
}

export function VisibilityBadge({ of }: { of: Audience }) {
  return (
    of !== 'public' && (
      <Badge tone="caution" icon="lock">
        {visibilities[of]}
      </Badge>
    )
  );
}

export function MeetingBadges({ of }: { of: Pick<MeetingNote, 'meetingType' | 'visibility' | 'state'> }) {
  return (
    <>
      <Badge tone={of.meetingType === 'board-meeting' ? 'default' : 'secondary'}>
        {meetingTypes[of.meetingType]}
      </Badge>
      {of.state === 'draft' && <Badge tone="caution">Draft</Badge>}
      {of.state === 'approved' && <Badge icon="check">Approved</Badge>}
      <VisibilityBadge of={of.visibility} />
    </>
  );
}

const DOCUMENT_TONES = new Map<string, BadgeTone>([
  ['legal', 'destructive'],
  ['technical', 'secondary'],
  ['financial', 'default'],
]);

export function DocumentBadges({ of: { category, visibility } }: { of: AttachedDocument }) {
  return (
    <>
      <Badge tone={DOCUMENT_TONES.get(category)}>
        {category.replace(/^./u, (first) => first.toUpperCase())}
      </Badge>
      <VisibilityBadge of={visibility} />
    </>
  );
}
