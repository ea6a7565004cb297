import { ArrowLink, Day, EmptyState } from '@cairn/ui';
import { Link } from 'react-router-dom';
import { AnnouncementBadges } from './AnnouncementBadges';
import type { AnnouncementTeaser } from './announcements.queries';

interface AnnouncementListProps {
  announcements: AnnouncementTeaser[];
  heading: 'h2' | 'h3';
}

export function AnnouncementList({ announcements, heading: Heading }: AnnouncementListProps) {
  if (announcements.length === 0) {
    return (
      <EmptyState title="No announcements yet">Check back soon for community updates and news.</EmptyState>
    );
  }
  return (
    <ul className="news">
      {announcements.map(({ id, title, date, excerpt, ...marks }) => (
        <li key={id} className={marks.priority === 'urgent' ? 'news-urgent' : undefined}>
          <article>
            <Heading>
              <Link to={`/announcements/${id}`}>{title}</Link>
            </Heading>
            <p className="row byline">
              <AnnouncementBadges {...marks} />
              <span>
                Posted <Day of={date} />
              </span>
            </p>
            <p>{excerpt}</p>
            <ArrowLink to={`/announcements/${id}`} about={title}>
              Read More
            </ArrowLink>
          </article>
        </li>
      ))}
    </ul>
  );
}
