import { isApiError } from '@cairn/contracts';
import { Component, Suspense, type ReactElement, type ReactNode } from 'react';
import type { QueryResult } from '../kit/useApiQuery';
import { Button } from './Button';
import { Icon, StoneMark } from './Icon';

export function Loading() {
  return (
    <p className="state" role="status">
      <span className="spinner" /> Loading...
    </p>
  );
}

export function EmptyState({
  title,
  children,
  action,
}: {
  title: string;
  children?: string;
  action?: ReactNode;
}) {
  return (
    <div className="state state-empty">
      <StoneMark />
      <p className="state-title">{title}</p>
      {children && <p>{children}</p>}
      {action}
    </div>
  );
}

function Failure({ title, reason, onRetry }: { title: string; reason: string; onRetry: () => void }) {
  return (
    <div className="state state-failed" role="alert">
      <Icon name="alert" />
      <p className="state-title">{title}</p>
      <p>{reason}</p>
      <Button look="outline" onClick={onRetry}>
        Try again
      </Button>
    </div>
  );
}

interface QueryStateProps<Data> {
  query: QueryResult<Data>;
  /** What to say when the read fails. A failure is never shown as an empty list. */
  failure: string;
  children: (data: Data) => ReactNode;
}

export function QueryState<Data>({ query, failure, children }: QueryStateProps<Data>) {
  if (query.data !== undefined) return children(query.data);
  if (!query.error || query.isFetching) return <Loading />;
  if (isApiError(query.error, 404)) return <EmptyState title={query.error.message} />;
  return <Failure title={failure} reason={query.error.message} onRetry={() => void query.refetch()} />;
}

export function LoadFailure({ title }: { title: string }) {
  return (
    <Failure title={title} reason="Check your connection and try again." onRetry={() => location.reload()} />
  );
}

interface OnDemandProps {
  /** What to say if it fails, or what to show in its place. */
  failure: string | ReactElement;
  fallback?: ReactNode;
  children: ReactNode;
}

/** An error boundary for lazily loaded code, so that the rest of the page keeps working. */
export class OnDemand extends Component<OnDemandProps> {
  override state = { hasFailed: false };

  static getDerivedStateFromError = () => ({ hasFailed: true });

  override render() {
    const { failure, fallback, children } = this.props;
    if (!this.state.hasFailed) return <Suspense fallback={fallback}>{children}</Suspense>;
    return typeof failure === 'string' ? <LoadFailure title={failure} /> : failure;
  }
}
