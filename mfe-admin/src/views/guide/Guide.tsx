import { Loading, loadOrReload, OnDemand } from '@cairn/ui';
import { lazy } from 'react';
import { Link, useLocation } from 'react-router-dom';
import { getTaskPath, GUIDE_LINKS, GUIDE_PATH } from './guide-links';
import './guide.css';

const GuidePage = lazy(() => loadOrReload(() => import('./GuidePage')));

export function Guide() {
  return (
    <OnDemand failure="The guide could not be loaded" fallback={<Loading />}>
      <GuidePage />
    </OnDemand>
  );
}

/** Ends each admin page with its tasks in the guide. */
export function GuideLinks() {
  const page = useLocation().pathname.split('/')[2] ?? '';
  if (page === 'guide') return null;
  return (
    <nav className="row guide-links on-screen" aria-label="Help">
      <b>Help</b>
      {GUIDE_LINKS[page]?.map((title) => (
        <Link key={title} to={getTaskPath(title)}>
          {title}
        </Link>
      ))}
      <Link to={GUIDE_PATH}>The whole guide</Link>
    </nav>
  );
}
