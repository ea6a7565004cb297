import { NO_OFFICIAL_SERVICE } from '@cairn/contracts';
import { apiQuery, PageHeading, QueryState, useApiQuery, useFormAction, type PageLoader } from '@cairn/ui';
import { Link } from 'react-router-dom';
import { PushCard } from './PushCard';
import { TextCard } from './TextCard';

export { signUp } from './TextCard';

const phoneAlertsQuery = apiQuery(['phone-alerts'], (api) => api('GET /api/phone-alerts'));

export const load: PageLoader = ({ read }) => read(phoneAlertsQuery);

export function PhoneAlertsPage() {
  const { isDone, field } = useFormAction();
  // With no script, each answer of the text form is a new page, which must open at that form.
  const isTexting = isDone || field('phone').defaultValue !== undefined;
  return (
    <div className="page page-narrow stack">
      <PageHeading
        title="Phone Alerts"
        subtitle="Only emergencies, such as fire, a closed road or bad water."
      />
      <QueryState query={useApiQuery(phoneAlertsQuery)} failure="Failed to fetch the ways to get alerts">
        {({ pushKey, textsFrom }) => (
          <>
            {!isTexting && textsFrom && (
              <p>
                Not sure which to choose? Choose <b>By text or call</b>, which works on any phone. You can
                have both.
              </p>
            )}
            {!isTexting && <PushCard pushKey={pushKey} />}
            {textsFrom && <TextCard from={textsFrom} />}
          </>
        )}
      </QueryState>
      <p className="muted">
        {NO_OFFICIAL_SERVICE} You can also <Link to="/subscribe">get updates by email</Link>.
      </p>
    </div>
  );
}
