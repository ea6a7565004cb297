import {
  findMailProvider,
  formatDateTime,
  type MailSettings,
  type SavedMailSettings,
} from '@cairn/contracts';
import { ArrowLink, Button, Facts, Icon, PageHeading, QueryState, useDialog } from '@cairn/ui';
import { useQuery } from '@tanstack/react-query';
import { DeleteDialog } from '../../core/frame/DeleteDialog';
import { ReturnedEmail } from '../bounces/ReturnedEmail';
import './mail-settings.css';
import { mailSettingsQuery } from './mail-settings.queries';
import { MailSettingsForm } from './MailSettingsForm';

const formatServer = (host: string) => findMailProvider(host)?.name ?? host;

function SetOnServer({ host, fromAddress }: NonNullable<MailSettings['environment']>) {
  return (
    <section className="card mail-state">
      <h2>
        <Icon name="lock" /> Email is set on the server
      </h2>
      <Facts inline of={{ 'From:': fromAddress, 'Through:': formatServer(host) }} />
      <p>
        Whoever runs the site has set <code>SMTP_URL</code>, which wins over this page. To choose the provider
        here instead, ask them to remove it.
      </p>
      <ArrowLink to="/admin/health">Test It in Site Health</ArrowLink>
    </section>
  );
}

function describeState({ isOn, isPasswordLost }: SavedMailSettings) {
  if (!isOn) {
    const step = isPasswordLost ? 'type the password again and send a test' : 'send a test';
    const text = `This site was restored from a backup, and a copy must not email residents by surprise. If this is the real site, ${step} to turn email on.`;
    return { title: 'Email is off', text };
  }
  if (isPasswordLost) {
    const text =
      'The server’s secret key has changed, so the saved password cannot be read. Email waits until you type it again and send a test.';
    return { title: 'Email needs its password again', text };
  }
  return {
    title: 'Email is on',
    text: 'Site Health says whether it is going out, and how to keep it out of spam.',
  };
}

function Saved({ saved }: { saved: SavedMailSettings }) {
  const dialog = useDialog();
  const { title, text } = describeState(saved);
  const isWorking = saved.isOn && !saved.isPasswordLost;
  return (
    <section className={`card mail-state ${isWorking ? 'mail-state-on' : 'mail-state-off'}`}>
      <h2>
        <Icon name={isWorking ? 'check' : 'alert'} /> {title}
      </h2>
      <Facts
        inline
        of={{
          'From:': saved.fromAddress,
          'Through:': formatServer(saved.host),
          'Saved:': formatDateTime(saved.updatedAt),
        }}
      />
      <p>{text}</p>
      <div className="row">
        {isWorking && <ArrowLink to="/admin/health">See Site Health</ArrowLink>}
        <Button look="quiet" icon="trash" onClick={() => dialog.open('delete', 'mail')}>
          Remove These Details
        </Button>
      </div>
      <DeleteDialog
        id="mail"
        title="Remove These Details"
        question="The site forgets the password and sends no more email, not even alerts or what is waiting now. To change provider, enter the new details instead."
        subject={`${saved.fromAddress} through ${formatServer(saved.host)}`}
        run={(_, api) => api('DELETE /api/admin/mail-settings')}
        success="The site no longer sends email"
        failure="Failed to remove the details"
      />
    </section>
  );
}

function NotSetUp({ isDemo }: { isDemo: boolean }) {
  return (
    <p className="notice">
      {isDemo
        ? 'The demo never sends email. You can look at each provider, but nothing is tried or saved.'
        : 'The site cannot send email yet. Until it can, announcements, alerts and invitations are emailed to nobody.'}
    </p>
  );
}

export function MailSettingsPage() {
  const dialog = useDialog();
  return (
    <>
      <PageHeading title="Email Setup" subtitle="The account that the site sends all its email through." />
      <QueryState query={useQuery(mailSettingsQuery)} failure="Failed to fetch the email setup">
        {({ environment, saved, test, isDemo }) =>
          environment ? (
            <div className="stack">
              <SetOnServer {...environment} />
              <ReturnedEmail />
            </div>
          ) : (
            <div className="stack mail-settings">
              {saved ? <Saved saved={saved} /> : <NotSetUp isDemo={isDemo} />}
              <ReturnedEmail />
              {/* The mailbox's dialog has fields of the same names, and so of the same ids. */}
              {dialog.name !== 'edit' && <MailSettingsForm saved={saved} test={test} />}
            </div>
          )
        }
      </QueryState>
    </>
  );
}
