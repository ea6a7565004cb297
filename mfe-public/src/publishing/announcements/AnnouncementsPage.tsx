import { PageHeading, PagedList, usePaging } from '@cairn/ui';
import { useQuery } from '@tanstack/react-query';
import { SubscribeInvitation } from '../../people/subscribers/SubscribeInvitation';
import { AnnouncementList } from './AnnouncementList';
import { announcementsQuery } from './announcements.queries';

export function AnnouncementsPage() {
  const paging = usePaging(20);
  return (
    <div className="page page-narrow stack">
      <PageHeading
        title="Announcements"
        subtitle="Notices and news from your board. Anything urgent comes first."
      />
      <PagedList
        query={useQuery(announcementsQuery(paging))}
        paging={paging}
        failure="Failed to fetch announcements"
      >
        {(announcements) => <AnnouncementList announcements={announcements} heading="h2" />}
      </PagedList>
      <SubscribeInvitation />
      <p className="muted">
        Use a news reader? Follow the <a href="/announcements.atom">announcements feed</a>.
      </p>
    </div>
  );
}
