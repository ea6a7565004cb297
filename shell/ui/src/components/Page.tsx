import type { ReactNode } from 'react';
import { PageMeta } from '../kit/PageMeta';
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
      <div className="row">{children}</div>
    </div>
  );
}
