import type { Alert } from '@cairn/contracts';
import { Button, PageHeading, QueryState, Section, useDialog } from '@cairn/ui';
import { useQuery } from '@tanstack/react-query';
import { AlertCard } from './AlertCard';
import { AlertDialogs } from './AlertDialogs';
import { AlertForm } from './AlertForm';
import './alerts.css';
import { drill, templates } from './templates';
import { alertsQuery } from '../announcements/announcements.queries';

function Cards({ title, alerts }: { title: string; alerts: Alert[] }) {
  if (alerts.length === 0) return null;
  return (
    <Section title={title}>
      <ul className="records">
        {alerts.map((alert) => (
          <AlertCard key={alert.id} alert={alert} />
        ))}
      </ul>
    </Section>
  );
}

export function AlertsPage() {
  const dialog = useDialog();
  const template = dialog.name === 'new' && [...templates, drill].find(({ id }) => id === dialog.id);

  return (
    <>
      <PageHeading
        title="Alerts"
        subtitle="Choose what has happened. You will see the words before they go out."
      />
      {/* First, and outside the list, so that posting waits for nothing to load. */}
      <div className="alert-templates">
        {templates.map(({ id, name }) => (
          <Button key={id} look="outline" onClick={() => dialog.open('new', id)}>
            {name}
          </Button>
        ))}
      </div>
      <QueryState query={useQuery(alertsQuery)} failure="Failed to fetch alerts">
        {({ items }) => (
          <>
            {items.every(({ isOver }) => isOver) && (
              <p className="muted">
                No alert is standing. One that you post is shown on every page, and on the{' '}
                <a href="/status">status page</a>, which works with almost no signal.
              </p>
            )}
            <Cards title="Standing Now" alerts={items.filter(({ isOver }) => !isOver)} />
            <Cards title="Recently Ended" alerts={items.filter(({ isOver }) => isOver)} />
            <AlertDialogs alerts={items} />
          </>
        )}
      </QueryState>
      <div className="row">
        <Button look="outline" icon="flag" onClick={() => dialog.open('new', drill.id)}>
          {drill.name}
        </Button>
        <p className="muted">A test alert shows whom a real one would miss.</p>
      </div>
      {template && <AlertForm key={template.id} template={template} />}
    </>
  );
}
