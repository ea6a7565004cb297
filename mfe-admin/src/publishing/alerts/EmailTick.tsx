import { CheckboxField, useCan } from '@cairn/ui';
import type { FormField } from '@cairn/ui/editing';
import { useQuery } from '@tanstack/react-query';
import { mailQuery } from '../../people/mail-settings/mail-settings.queries';
import { alertAudienceQuery } from './alerts.queries';
import { formatResidents } from '../../people/mailings/format-residents';
import { SetUpEmailLink } from '../../people/mail-settings/SetUpEmailLink';

interface EmailTickProps {
  tick: FormField;
  neighbourhoods: string[];
}

/** Posting never waits for the count. */
export function EmailTick({ tick, neighbourhoods }: EmailTickProps) {
  const { data } = useQuery(alertAudienceQuery(neighbourhoods));
  const advice = useCan('residents') ? 'See the call list.' : 'The board has a call list.';
  const hasNoServer = useQuery(mailQuery).data?.isDelivered === false;
  return (
    <div>
      <CheckboxField {...tick} label={`Email this to ${data ? formatResidents(data.atOnce) : 'residents'}`} />
      {hasNoServer && (
        <p className="notice">
          The site cannot send email yet, so no email will reach anyone. <SetUpEmailLink />
        </p>
      )}
      {!hasNoServer && data && data.unmailable > 0 && (
        <p className="muted">{`Email cannot reach ${formatResidents(data.unmailable)}. ${advice}`}</p>
      )}
    </div>
  );
}
