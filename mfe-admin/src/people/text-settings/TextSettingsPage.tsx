import type { TextSettings } from '@cairn/contracts';
import { apiQuery, Button, Facts, Icon, PageHeading, QueryState, useDialog } from '@cairn/ui';
import { useQuery } from '@tanstack/react-query';
import { DeleteDialog } from '../../core/frame/DeleteDialog';
import '../mail-settings/mail-settings.css';
import { StopNumberForm, TestTextForm, TwilioForm } from './TextForms';

const textSettingsQuery = apiQuery(['admin', 'text-settings'], (api) => api('GET /api/admin/text-settings'));

function Webhook({ url }: { url: string | null }) {
  return url ? (
    <p>
      So that the site hears STOP at once, open the number at Twilio and set <b>A message comes in</b> to the
      webhook <code>{url}</code>, by HTTP POST.
    </p>
  ) : (
    <p className="notice">
      Twilio cannot report back until whoever runs the site sets <code>PUBLIC_URL</code>. Until then no text
      counts as having arrived.
    </p>
  );
}

function Account({
  account,
  webhookUrl,
}: {
  account: NonNullable<TextSettings['account']>;
  webhookUrl: string | null;
}) {
  const dialog = useDialog();
  const { source, accountSid, from, isOn } = account;
  return (
    <section className={`card mail-state ${isOn ? 'mail-state-on' : 'mail-state-off'}`}>
      <h2>
        <Icon name={isOn ? 'check' : 'alert'} /> {isOn ? 'Text messages are on' : 'Text messages are off'}
      </h2>
      <Facts inline of={{ 'From:': from, 'Account:': accountSid }} />
      {isOn ? (
        <Webhook url={webhookUrl} />
      ) : (
        <p>
          The site was restored or moved. If this is the real site, enter the Auth Token again to turn them
          on.
        </p>
      )}
      {source === 'environment' ? (
        <p>
          Whoever runs the site has set <code>TWILIO_ACCOUNT_SID</code>, which wins over this page.
        </p>
      ) : (
        <div className="row">
          <Button look="quiet" icon="trash" onClick={() => dialog.open('delete', 'texts')}>
            Remove These Details
          </Button>
        </div>
      )}
      <DeleteDialog
        id="texts"
        title="Remove These Details"
        question="The site forgets the token, and sends no more texts or calls. It remembers who agreed to them."
        subject={from}
        run={(_, api) => api('DELETE /api/admin/text-settings')}
        success="The site no longer sends texts"
        failure="Failed to remove the details"
      />
    </section>
  );
}

export function TextSettingsPage() {
  return (
    <>
      <PageHeading
        title="Text Messages"
        subtitle="Alerts by text, and by a call to landlines, for those who agree."
      />
      <QueryState query={useQuery(textSettingsQuery)} failure="Failed to fetch the text message setup">
        {({ account, webhookUrl, isDemo }) => (
          <div className="stack mail-settings">
            {account ? (
              <Account account={account} webhookUrl={webhookUrl} />
            ) : (
              <p>
                {isDemo
                  ? 'The demo never sends text messages, so nothing here is saved.'
                  : 'This is optional, and Twilio charges for each message. Notifications on phones are free, and already work.'}
              </p>
            )}
            {account?.isOn && <TestTextForm />}
            {account && <StopNumberForm />}
            {account?.source !== 'environment' && <TwilioForm account={account} />}
          </div>
        )}
      </QueryState>
    </>
  );
}
