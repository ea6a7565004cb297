import { formatTimeZone, MY_LOT } from '@cairn/contracts';
import {
  ArrowLink,
  QueryState,
  Section,
  useApiQuery,
  useHydrated,
  ButtonLink,
  useIsOwner,
  type PageLoader,
} from '@cairn/ui';
import { upcomingQuery } from '../../calendar/events/events.queries';
import { AnnouncementList } from '../../publishing/announcements/AnnouncementList';
import { announcementsQuery } from '../../publishing/announcements/announcements.queries';
import { UpcomingEvents } from '../../calendar/events/EventList';
import { ProjectCards } from '../../publishing/projects/ProjectCards';
import { projectsQuery } from '../../publishing/projects/projects.queries';
import { SubscribeInvitation } from '../../people/subscribers/SubscribeInvitation';
import { Conditions, conditionsQuery } from './Conditions';
import { Hero, Signposts } from './Hero';
import { NextMeeting, nextMeetingQuery } from './NextMeeting';

const newsQuery = announcementsQuery({ limit: 3 });
const currentProjectsQuery = projectsQuery({ limit: 2 });
const UPCOMING = 3;

export function HomePage() {
  const news = useApiQuery(newsQuery);
  const projects = useApiQuery(currentProjectsQuery);
  // The calendar's dialog needs JavaScript. Without it, the event's own page has the details.
  const eventPath = useHydrated() ? '/calendar#' : '/calendar/';
  const isOwner = useIsOwner();

  return (
    <>
      <Hero />
      <Conditions />
      <div className="page home-sections">
        {isOwner && (
          <ButtonLink to={MY_LOT} className="narrow-only">
            My Lot
          </ButtonLink>
        )}
        <NextMeeting />
        <Section
          title="Community News"
          action={
            <ArrowLink to="/announcements" about="announcements">
              View All
            </ArrowLink>
          }
        >
          <QueryState query={news} failure="Failed to fetch announcements">
            {({ items }) => <AnnouncementList announcements={items} heading="h3" />}
          </QueryState>
          <SubscribeInvitation />
        </Section>
        <Signposts className="narrow-only" />
        <Section title="Current Projects" action={<ArrowLink to="/projects">View All Projects</ArrowLink>}>
          <QueryState query={projects} failure="Failed to fetch projects">
            {({ items }) => <ProjectCards projects={items} heading="h3" />}
          </QueryState>
        </Section>
        <Section
          title="Upcoming Events"
          subtitle={`Times displayed in ${formatTimeZone()}`}
          action={<ArrowLink to="/calendar">View Full Calendar</ArrowLink>}
        >
          <UpcomingEvents
            limit={UPCOMING}
            action={({ id, title }) => (
              <ArrowLink to={eventPath + id} about={title}>
                View Details
              </ArrowLink>
            )}
          />
        </Section>
      </div>
    </>
  );
}

export const loadHomePage: PageLoader = ({ read }) =>
  Promise.all([
    read(conditionsQuery),
    read(nextMeetingQuery),
    read(newsQuery),
    read(currentProjectsQuery),
    read(upcomingQuery(UPCOMING)),
  ]);
