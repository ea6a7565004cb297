import {
  ArrowLink,
  ButtonLink,
  Icon,
  PageMeta,
  QueryState,
  Ridges,
  Section,
  useApiQuery,
  useHydrated,
  useSettings,
  type IconName,
  type PageLoader,
} from '@cairn/ui';
import { Link } from 'react-router-dom';
import { upcomingQuery } from '../../calendar/events/events.queries';
import { AnnouncementList } from '../../publishing/announcements/AnnouncementList';
import { announcementsQuery } from '../../publishing/announcements/announcements.queries';
import { UpcomingEvents } from '../../calendar/events/EventList';
import { ProjectCards } from '../../publishing/projects/ProjectCards';
import { projectsQuery } from '../../publishing/projects/projects.queries';
import { SubscribeInvitation } from '../../people/subscribers/SubscribeInvitation';
import { useHeroPhotograph } from './useHeroPhotograph';

const newsQuery = announcementsQuery({ limit: 3 });
const currentProjectsQuery = projectsQuery({ limit: 2 });
const UPCOMING = 3;

const DEFAULT_TAGLINE = 'News, shared projects and open governance for our mountain community.';

const SIGNPOSTS: { to: string; icon: IconName; title: string; text: string }[] = [
  {
    to: '/projects',
    icon: 'signpost',
    title: 'Current Projects',
    text: 'See what is under way.',
  },
  { to: '/calendar', icon: 'calendar', title: 'Community Events', text: 'Find out what is coming up.' },
  { to: '/meeting-notes', icon: 'file', title: 'Meeting Minutes', text: 'Read what the board decided.' },
];

function Hero() {
  const { name, tagline, heroImageUrl } = useSettings();
  const photograph = useHeroPhotograph();
  const description = tagline ?? DEFAULT_TAGLINE;
  return (
    <div className={heroImageUrl ? 'hero hero-own' : 'hero'}>
      <PageMeta description={description} />
      {photograph && <img className="on-screen" src={photograph} alt="" />}
      <div className="wrap">
        <div className="stack">
          <h1>
            <small>Welcome to</small> {name}
          </h1>
          <p className="lead">{description}</p>
          <ButtonLink to="/projects" look="gold">
            Get Involved
          </ButtonLink>
        </div>
      </div>
      <Ridges hasPeaks={!photograph} />
      <div className="hero-ground on-screen">
        <ul className="wrap signposts">
          {SIGNPOSTS.map(({ to, icon, title, text }) => (
            <li key={to}>
              <Link to={to}>
                <Icon name={icon} />
                <span>
                  <b>{title}</b> <span>{text}</span>
                </span>
              </Link>
            </li>
          ))}
        </ul>
      </div>
    </div>
  );
}

export function HomePage() {
  const news = useApiQuery(newsQuery);
  const projects = useApiQuery(currentProjectsQuery);
  // The calendar's dialog needs JavaScript. Without it, the event's own page has the details.
  const eventPath = useHydrated() ? '/calendar#' : '/calendar/';

  return (
    <>
      <Hero />
      <div className="page home-sections">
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
        <Section title="Current Projects" action={<ArrowLink to="/projects">View All Projects</ArrowLink>}>
          <QueryState query={projects} failure="Failed to fetch projects">
            {({ items }) => <ProjectCards projects={items} heading="h3" />}
          </QueryState>
        </Section>
        <Section
          title="Upcoming Events"
          subtitle="Times displayed in Pacific Time (PST/PDT)"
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
  Promise.all([read(newsQuery), read(currentProjectsQuery), read(upcomingQuery(UPCOMING))]);
