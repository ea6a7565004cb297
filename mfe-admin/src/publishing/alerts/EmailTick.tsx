import type { AlertDraft } from '@cairn/contracts';
import { CheckboxField, useCan } from '@cairn/ui';
import type { FormField } from '@cairn/ui/editing';
import { useQuery } from '@tanstack/react-query';
import { mailQuery } from '../../people/mail-settings/mail-settings.queries';
import { alertAudienceQuery } from './alerts.queries';
import { formatResidents } from '../../people/mailings/format-residents';
import { usePhoneReach } from '../../people/mailings/PhonePreview';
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
  const phones = usePhoneReach(draft) ? ', and send it to phones' : '';
  return (
    <div>
      <CheckboxField
        {...tick}
        label={`Email this to ${data ? formatResidents(data.atOnce) : 'residents'}${phones}`}
      />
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
