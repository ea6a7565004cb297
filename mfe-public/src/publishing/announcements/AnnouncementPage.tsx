import { formatDateTime, toPlainWords, type FullAnnouncement } from '@cairn/contracts';
import {
  ArrowLink,
  ButtonLink,
  DeadEnd,
  FormattedText,
  PageMeta,
  QueryState,
  useApiQuery,
  type PageLoader,
} from '@cairn/ui';
import { useParams } from 'react-router-dom';
import { AttachmentList } from '../../core/documents/Attachments';
import { useCanEdit } from '../../core/viewer/useCanEdit';
import { AlertUpdates } from './AlertUpdates';
import { SubscribeInvitation } from '../../people/subscribers/SubscribeInvitation';
import { AnnouncementBadges } from './AnnouncementBadges';
import { AnnouncementText } from './AnnouncementText';
import { announcementQuery } from './announcements.queries';

function Article({ announcement }: { announcement: FullAnnouncement }) {
  const { id, title, excerpt, content, html, publishedAt, updates, documents } = announcement;
  const canEdit = useCanEdit();
  const words = toPlainWords(content, html);
  const isRepeated = [words, ...updates.map(({ text }) => text)].some((text) =>
    text.startsWith(excerpt ?? ''),
  );
  return (
    <article className="page page-narrow stack">
      <PageMeta title={title} description={excerpt ?? words} />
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
        <AnnouncementBadges {...announcement} />
        {publishedAt && (
          <span>
            Posted <time dateTime={publishedAt}>{formatDateTime(publishedAt)}</time>
          </span>
        )}
      </p>
      <AlertUpdates updates={updates} />
      {excerpt && !isRepeated && <p className="lead">{excerpt}</p>}
      {html === null ? <AnnouncementText content={content} /> : <FormattedText text={content} html={html} />}
      <AttachmentList documents={documents} heading="h2" />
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

export const loadAnnouncementPage: PageLoader = ({ read, params }) =>
  read(announcementQuery(params.id ?? ''));
