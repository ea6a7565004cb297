import type { AlertDraft } from '@cairn/contracts';
import { CheckboxField, useCan } from '@cairn/ui';
import type { FormField } from '@cairn/ui/editing';
import { useQuery } from '@tanstack/react-query';
import { mailQuery } from '../../people/mail-settings/mail-settings.queries';
import { alertAudienceQuery } from './alerts.queries';
import { formatResidents } from '../../people/mailings/format-residents';
import { PhoneCounts, usePhoneReach } from '../../people/mailings/PhonePreview';
import { SetUpEmailLink } from '../../people/mail-settings/SetUpEmailLink';

interface EmailTickProps {
  tick: FormField;
  draft: AlertDraft;
}

/** Posting never waits for the count. */
export function EmailTick({ tick, draft }: EmailTickProps) {
  const { data } = useQuery(alertAudienceQuery(draft));
  const advice = useCan('residents') ? 'See Not Reached, once it is posted.' : 'The board has a call list.';
  const hasNoServer = useQuery(mailQuery).data?.isDelivered === false;
  const hasPhones = Boolean(usePhoneReach(draft));
  const residents = data ? formatResidents(data.atOnce) : 'residents';
  const withPhones =
    data?.atOnce === 0 ? 'Send this to phones' : `Email this to ${residents}, and send it to phones`;
  return (
    <div>
      <CheckboxField {...tick} label={hasPhones ? withPhones : `Email this to ${residents}`} />
      {tick.value && <PhoneCounts draft={draft} />}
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
