import { PagedList, PageHeading, parsePaging, useApiQuery, usePaging, type PageLoader } from '@cairn/ui';
import { SubscribeInvitation } from '../../people/subscribers/SubscribeInvitation';
import { AnnouncementList } from './AnnouncementList';
import { announcementsQuery } from './announcements.queries';

const PAGE_SIZE = 20;

export function AnnouncementsPage() {
  const paging = usePaging(PAGE_SIZE);
  return (
    <div className="page page-narrow stack">
      <PageHeading
        title="Announcements"
        subtitle="Notices and news from your board. Anything urgent comes first."
      />
      <PagedList
        query={useApiQuery(announcementsQuery(paging))}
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

export const loadAnnouncementsPage: PageLoader = ({ read, search }) =>
  read(announcementsQuery(parsePaging(search, PAGE_SIZE)));
