import { OWNER_SIGN_IN } from '@cairn/contracts';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'react-router-dom';
import { PageMeta } from '../kit/PageMeta';
import { useIsOwner, useSettings, useUser } from '../kit/queries';
import { StoneMark } from './Icon';

interface HeadingProps {
  title: string;
  subtitle?: string;
  action?: ReactNode;
}

/** Also names the page in the browser's tab and for search engines. */
export function PageHeading({ title, subtitle, action }: HeadingProps) {
  return (
    <div className="heading">
      <PageMeta title={title} description={subtitle} />
      <div>
        <h1>{title}</h1>
        {subtitle && <p className="lead">{subtitle}</p>}
      </div>
      {action}
    </div>
  );
}

export function Section({ title, subtitle, action, children }: HeadingProps & { children: ReactNode }) {
  return (
    <section className="stack">
      <div className="heading">
        <div>
          <h2>{title}</h2>
          {subtitle && <p className="muted">{subtitle}</p>}
        </div>
        {action}
      </div>
      {children}
    </section>
  );
}

/** Shown for whatever is missing, so it tells nothing of what was asked for. */
export function OwnerInvitation() {
  const { pathname, search } = useLocation();
  const [{ hasLots }, user, isOwner] = [useSettings(), useUser(), useIsOwner()];
  if (!hasLots || user || isOwner || search.includes('token=')) return null;
  return (
    <p className="notice">
      Some pages are for owners only.{' '}
      <Link to={`${OWNER_SIGN_IN}?next=${encodeURIComponent(pathname + search)}`}>Sign in as an owner</Link>
    </p>
  );
}

/** A page for missing content, with links onward. */
export function DeadEnd({
  title,
  text,
  status = 404,
  children,
}: {
  title: string;
  text: string;
  status?: number;
  children: ReactNode;
}) {
  return (
    <div className="page page-narrow dead-end stack">
      <PageMeta title={title} status={status} />
      <StoneMark />
      <h1>{title}</h1>
      <p className="lead">{text}</p>
      <OwnerInvitation />
      <div className="row">{children}</div>
    </div>
  );
}
