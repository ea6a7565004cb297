import type { Subscription } from '@cairn/contracts';
import {
  Button,
  ButtonLink,
  DeadEnd,
  ErrorSummary,
  PageHeading,
  QueryState,
  useApiQuery,
  useFormAction,
} from '@cairn/ui';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { subscriptionQuery, getToken } from './subscription-forms';

interface LinkPageProps {
  title: string;
  /** Returning nothing means that the link is not valid for this page. */
  children: (subscription: Subscription) => ReactNode;
}

const expiredLink = (
  <DeadEnd
    title="This link no longer works"
    text="It may be old, or cut short. Use the link in our latest email, or ask for a new one."
  >
    <ButtonLink to="/subscribe">Get a New Link</ButtonLink>
    <ButtonLink to="/contact" look="outline">
      Contact the Board
    </ButtonLink>
  </DeadEnd>
);

/** The page behind a link in a mail. Mail filters open links too, so only its form changes anything. */
export function LinkPage({ title, children }: LinkPageProps) {
  const query = useApiQuery(subscriptionQuery(getToken(useSearchParams()[0])));
  return (
    <QueryState query={query} failure="Failed to check the link">
      {(subscription) => {
        const content = subscription && children(subscription);
        if (!content) return expiredLink;
        return (
          <div className="page page-narrow stack">
            <PageHeading title={title} subtitle={`For ${subscription.email}`} />
            {content}
          </div>
        );
      }}
    </QueryState>
  );
}

/** A native POST, with or without JavaScript. The response is the updated page. */
export function LinkForm({
  submitLabel,
  other,
  children,
}: {
  submitLabel: string;
  other?: ReactNode;
  children: ReactNode;
}) {
  return (
    <div className="card">
      <form method="post" className="stack">
        <ErrorSummary problem={useFormAction().problem} />
        {children}
        <p className="row">
          <Button type="submit">{submitLabel}</Button>
          {other}
        </p>
      </form>
    </div>
  );
}

/** Leads to another page that the same token opens. */
export function OtherPage({ page, children }: { page: 'change' | 'unsubscribe'; children: string }) {
  const token = encodeURIComponent(getToken(useSearchParams()[0]));
  return (
    <ButtonLink to={`/subscription/${page}?token=${token}`} look="outline">
      {children}
    </ButtonLink>
  );
}
