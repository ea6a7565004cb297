import { formatDateTime, type Announcement } from '@cairn/contracts';
import {
  ArrowLink,
  ButtonLink,
  DeadEnd,
  documentsQuery,
  PageMeta,
  QueryState,
  useApiQuery,
  type PageLoader,
} from '@cairn/ui';
import { useParams } from 'react-router-dom';
import { Attachments } from '../../core/documents/Attachments';
import { useCanEdit } from '../../core/viewer/useCanEdit';
import { AlertUpdates } from './AlertUpdates';
import { SubscribeInvitation } from '../../people/subscribers/SubscribeInvitation';
import { AnnouncementBadges } from './AnnouncementBadges';
import { AnnouncementText } from './AnnouncementText';
import { alertUpdatesQuery, announcementQuery } from './announcements.queries';

function Article({ announcement }: { announcement: Announcement }) {
  const { id, title, excerpt, content, category, priority, publishedAt } = announcement;
  const canEdit = useCanEdit();
  const updates = useApiQuery(alertUpdatesQuery(id)).data ?? [];
  const isRepeated = [content, ...updates.map(({ text }) => text)].some((text) =>
    text.startsWith(excerpt ?? ''),
  );
  return (
    <article className="page page-narrow stack">
      <PageMeta title={title} description={excerpt ?? content} />
      <div className="heading">
        <ArrowLink to="/announcements" isBack>
          All Announcements
        </ArrowLink>
        {canEdit && (
          <ButtonLink to={`/admin/announcements?dialog=edit&id=${id}`} look="outline" icon="edit">
            Edit
          </ButtonLink>
        )}
      </div>
      <h1>{title}</h1>
      <p className="row byline byline-ruled">
        <AnnouncementBadges
          category={category}
          priority={priority}
          neighbourhoods={announcement.neighbourhoods}
        />
        {publishedAt && (
          <span>
            Posted <time dateTime={publishedAt}>{formatDateTime(publishedAt)}</time>
          </span>
        )}
      </p>
      <AlertUpdates id={id} />
      {excerpt && !isRepeated && <p className="lead">{excerpt}</p>}
      <AnnouncementText content={content} />
      <Attachments kind="announcements" id={id} heading="h2" />
      <SubscribeInvitation />
    </article>
  );
}

function NotFound() {
  return (
    <DeadEnd title="Announcement Not Found" text="It may have expired or been taken down.">
      <ButtonLink to="/announcements">All Announcements</ButtonLink>
    </DeadEnd>
  );
}

export function AnnouncementPage() {
  const { id = '' } = useParams();
  return (
    <QueryState query={useApiQuery(announcementQuery(id))} failure="Failed to fetch announcement">
      {(announcement) => (announcement ? <Article announcement={announcement} /> : <NotFound />)}
    </QueryState>
  );
}

export const loadAnnouncementPage: PageLoader = ({ readRecord, params }) =>
  readRecord(params.id ?? '', announcementQuery, (id) => [
    alertUpdatesQuery(id),
    documentsQuery({ kind: 'announcements', id }),
  ]);
