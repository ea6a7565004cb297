import { formatDate, meetingTypes } from '@cairn/contracts';
import { apiQuery, Section, useApiQuery } from '@cairn/ui';

export const withdrawnQuery = apiQuery(['withdrawn-minutes'], (api) => api('GET /api/withdrawn-minutes'));

/** Lists approved minutes that were withdrawn, so that they do not silently disappear. */
export function WithdrawnMinutes() {
  const items = useApiQuery(withdrawnQuery).data?.items;
  if (!items?.length) return null;
  return (
    <Section
      title="Withdrawn Minutes"
      subtitle="The board has taken these approved minutes out of public view."
    >
      <ul className="bullets">
        {items.map(({ meetingType, meetingDate, withdrawnAt }, place) => (
          <li key={place}>
            {`${meetingTypes[meetingType]} of ${formatDate(meetingDate)}, withdrawn on ${formatDate(withdrawnAt)}`}
          </li>
        ))}
      </ul>
    </Section>
  );
}
