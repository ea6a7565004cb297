import type { Finding } from '@cairn/contracts';
import { Button, Icon, PageHeading, QueryState, Section } from '@cairn/ui';
import { useQuery, useQueryClient } from '@tanstack/react-query';
import { FailedWork } from './FailedWork';
import { FindingRow } from './FindingRow';
import './health.css';
import { healthQuery } from './health.queries';
import { TestEmail } from './TestEmail';

const URGENCY: Finding['state'][] = ['failure', 'warning', 'unknown', 'ok'];

function Overall({ findings }: { findings: Finding[] }) {
  const [state] = URGENCY.filter((urgency) => findings.some((finding) => finding.state === urgency));
  const words =
    state === 'ok'
      ? 'Everything is working.'
      : state === 'failure'
        ? 'Something is not working. Please tell whoever runs the site.'
        : 'The site is working, but something needs a look.';
  return (
    <p className={`notice overall overall-${state}`} role="status">
      <Icon name={state === 'ok' ? 'check' : 'alert'} /> {words}
    </p>
  );
}

export function HealthPage() {
  const queries = useQueryClient();
  const query = useQuery(healthQuery);
  return (
    <>
      <PageHeading
        title="Site Health"
        subtitle="Whether each part of the website is working, checked just now."
        action={
          <Button
            look="outline"
            icon="repeat"
            isBusy={query.isFetching}
            onClick={() => void queries.invalidateQueries({ queryKey: ['admin'] })}
          >
            Check Again
          </Button>
        }
      />
      <QueryState query={query} failure="Failed to check the site">
        {({ findings }) => (
          <>
            {query.isError ? (
              <p className="notice overall overall-failure" role="alert">
                <Icon name="alert" /> This is how things stood earlier. {query.error.message}
              </p>
            ) : (
              <Overall findings={findings} />
            )}
            <ul className="findings">
              {URGENCY.flatMap((urgency) => findings.filter(({ state }) => state === urgency)).map(
                (finding) => (
                  <FindingRow key={finding.topic} finding={finding} />
                ),
              )}
            </ul>
          </>
        )}
      </QueryState>
      <TestEmail />
      <Section title="Unfinished Work">
        <FailedWork />
      </Section>
    </>
  );
}
