import {
  announcementPriorities,
  announcementStatus,
  formatDateTime,
  nullOnStatus,
  toPlainWords,
  type Announcement,
} from '@cairn/contracts';
import {
  AnnouncementCategoryBadge,
  api,
  Badge,
  ButtonLink,
  Day,
  EditButtons,
  Facts,
  useDialog,
  VisibilityBadge,
  type BadgeTone,
} from '@cairn/ui';
import { useSave } from '@cairn/ui/editing';
import { useEffect, useRef } from 'react';
import { DocumentsButton } from '../../core/documents/DocumentsDialog';
import { HistoryButton } from '../../core/frame/HistoryButton';
import { MailingProgress } from '../../people/mailings/MailingProgress';
import { hasGoneOut } from './publishing';
import { StatusBadge } from './StatusBadge';

const TONES: Record<Announcement['priority'], BadgeTone> = {
  low: 'outline',
  normal: 'outline',
  high: 'secondary',
  urgent: 'destructive',
};

const when = (time: string | null) => (time ? formatDateTime(time) : 'Not set');

/** Takes the focus from the Delete button that it replaces, and so is read out. */
function Deleted({ title }: { title: string }) {
  const stub = useRef<HTMLParagraphElement>(null);
  useEffect(() => stub.current?.focus({ preventScroll: true }), []);
  return (
    <p className="deleted-stub" tabIndex={-1} ref={stub}>
      <span className="clamp">{`Deleted “${title}”`}</span>
    </p>
  );
}

interface AnnouncementCardProps {
  announcement: Announcement;
  isDeleted: boolean;
  onDeleted: () => void;
}

export function AnnouncementCard({ announcement, isDeleted, onDeleted }: AnnouncementCardProps) {
  const { id, title, excerpt, content, category, priority, isPublished, publishedAt, expiresAt, createdAt } =
    announcement;
  const dialog = useDialog();
  const remove = useSave({
    run: () =>
      api('DELETE /api/admin/announcements/:id', { params: { id } }).catch(nullOnStatus(404)).then(onDeleted),
    binId: id,
    success: 'Announcement deleted successfully',
  });

  return (
    <li className={isDeleted ? 'card deleted' : 'card'}>
      <h2>{title}</h2>
      <p className="row">
        <StatusBadge of={announcement} />
        <VisibilityBadge of={announcement.visibility} />
        <AnnouncementCategoryBadge category={category} />
        <Badge tone={TONES[priority]}>{`${announcementPriorities[priority]} priority`}</Badge>
        {announcement.neighbourhoods.map((name) => (
          <Badge key={name} tone="outline">
            {name}
          </Badge>
        ))}
      </p>
      {publishedAt && !isPublished && (
        <p className="notice">
          This has a publish date but is not published, so it will not go public by itself. Edit it, and
          choose Publish now or Schedule.
        </p>
      )}
      {excerpt && <p className="clamp">{excerpt}</p>}
      <p className="clamp muted">{toPlainWords(content, announcement.html)}</p>
      <Facts
        inline
        of={{
          'Created:': <Day of={createdAt} />,
          'Published:': when(publishedAt),
          'Expires:': when(expiresAt),
        }}
      />
      {announcement.notify && !hasGoneOut(announcement) && (
        <p className="muted">It will be emailed to residents when it goes live.</p>
      )}
      {announcement.notify && <MailingProgress kind="announcement" recordId={id} />}
      <EditButtons
        about={title}
        onEdit={() => dialog.open('edit', id)}
        onDelete={() => remove.mutate()}
        isDeleting={remove.isPending}
      >
        <DocumentsButton id={id} about={title} />
        {announcementStatus(announcement) === 'published' && (
          <ButtonLink to={`/announcements/${id}`} look="quiet" icon="forward" about={title}>
            View
          </ButtonLink>
        )}
        <HistoryButton id={id} about={title} />
      </EditButtons>
      {isDeleted && <Deleted title={title} />}
    </li>
  );
}
