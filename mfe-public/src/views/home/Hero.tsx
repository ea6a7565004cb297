import { ButtonLink, Icon, PageMeta, Ridges, SearchForm, useSettings, type IconName } from '@cairn/ui';
import { Link } from 'react-router-dom';
import { useHeroPhotograph } from './useHeroPhotograph';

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

/** In the hero on a wide screen. A narrow one has them after the news, which then starts on its first screen. */
export function Signposts({ className }: { className: string }) {
  return (
    <ul className={`signposts on-screen ${className}`}>
      {SIGNPOSTS.map(({ to, icon, title, text }) => (
        <li key={to}>
          <Link to={to}>
            <Icon name={icon} />
            <span>
              <b>{title}</b> {text}
            </span>
          </Link>
        </li>
      ))}
    </ul>
  );
}

export function Hero() {
  const { name, tagline, heroImageUrl, takesRequests } = useSettings();
  const photograph = useHeroPhotograph();
  const description = tagline ?? DEFAULT_TAGLINE;
  return (
    <div className={heroImageUrl ? 'hero hero-own' : 'hero'}>
      <PageMeta description={description} />
      {photograph && <img className="on-screen" src={photograph} alt="" />}
      <div className="wrap">
        <div>
          <h1>
            <small>Welcome to</small> {name}
          </h1>
          <p className="lead clamp">{description}</p>
          <ButtonLink to="/projects" look="gold">
            Get Involved
          </ButtonLink>
        </div>
      </div>
      <Ridges hasPeaks={!photograph} />
      <div className="hero-ground on-screen">
        <Signposts className="wrap wide-only" />
        {/* What a narrow top bar has no room for. */}
        <div className="wrap row shortcuts narrow-only">
          <SearchForm />
          <Link to="/announcements">
            <Icon name="note" /> Announcements
          </Link>
          <Link to="/documents">
            <Icon name="file" /> Documents
          </Link>
          {takesRequests && (
            <Link to="/requests">
              <Icon name="flag" /> Make a Request
            </Link>
          )}
        </div>
      </div>
    </div>
  );
}
