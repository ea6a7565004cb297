import type { Alert } from '@cairn/contracts';
import { ArrowLink, Button, EmptyState, PageHeading, QueryState } from '@cairn/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { alertsQuery } from '../announcements/announcements.queries';

interface SheetProps {
  title: string;
  subtitle: string;
  children: (alert: Alert) => ReactNode;
}

/** A page about one alert, of which only the sheet is printed. */
export function AlertSheet({ title, subtitle, children }: SheetProps) {
  const { id } = useParams();
  const query = useQuery(alertsQuery);
  const alert = query.data?.items.find((alert) => alert.id === id);
  const action = alert && (
    <Button icon="print" onClick={() => print()}>
      Print
    </Button>
  );

  return (
    <>
      <ArrowLink to="/admin/alerts" isBack>
        Back to Alerts
      </ArrowLink>
      <PageHeading title={title} subtitle={subtitle} action={action} />
      <QueryState query={query} failure="Failed to fetch the alert">
        {() =>
          alert ? (
            <article className="card alert-sheet">{children(alert)}</article>
          ) : (
            <EmptyState title="This alert is no longer on the site" />
          )
        }
      </QueryState>
    </>
  );
}
