import { formatMoment } from '@cairn/contracts';
import { apiQuery, useApiQuery } from '@cairn/ui';

/** As text, to keep the home page's first response small. */
export const conditionsQuery = apiQuery(['conditions'], async (api) =>
  (await api('GET /api/conditions')).map(
    ({ name, value, reportedAt, isOld }) => [name, value, formatMoment(reportedAt), isOld] as const,
  ),
);

export function Conditions() {
  const { data } = useApiQuery(conditionsQuery);
  if (!data?.length) return null;
  return (
    <section className="wrap conditions">
      <h2 className="unseen">Conditions</h2>
      {data.map(([name, value, time, isOld], index) => (
        <p key={index}>
          {`${name}: `}
          <b>{value}</b>{' '}
          <small className="muted">
            {isOld && <mark>Out of date</mark>} {time}
          </small>
        </p>
      ))}
    </section>
  );
}
