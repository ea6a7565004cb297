import { formatMoment, type ReportedCondition } from '@cairn/contracts';
import { apiQuery, useApiQuery } from '@cairn/ui';

/** As text, to keep the home page's first response small. The last is when it turns old, or 0 if it has. */
const toLines = (conditions: ReportedCondition[]) =>
  conditions.map(
    ({ name, value, reportedAt, oldAt, isOld }) =>
      [name, value, formatMoment(reportedAt), isOld ? 0 : Date.parse(oldAt)] as const,
  );

export const conditionsQuery = apiQuery(['conditions'], async (api) =>
  toLines(await api('GET /api/conditions')),
);

/** Not through `api`, which in an outage would reload the page, and would keep an idle tab signed in. */
async function queryFn() {
  const response = await fetch('/api/conditions', { credentials: 'omit' });
  if (!response.ok || response.headers.has('X-Cairn-Stale')) throw new Error();
  return toLines((await response.json()) as ReportedCondition[]);
}

export function Conditions() {
  // While the site cannot be reached, the time of the last try says what has turned old.
  const { data, errorUpdatedAt = 0 } = useApiQuery({ ...conditionsQuery, queryFn, refetchInterval: 30_000 });
  if (!data?.length) return null;
  return (
    <section className="wrap conditions">
      <h2 className="unseen">Conditions</h2>
      {data.map(([name, value, time, oldAt], index) => (
        <p key={index}>
          {`${name}: `}
          <b>{value}</b>{' '}
          <small className="muted">
            {oldAt <= errorUpdatedAt && <mark>Out of date</mark>}
            {` as of ${time}`}
          </small>
        </p>
      ))}
    </section>
  );
}
