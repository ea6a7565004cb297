import { formatDateTime, type BounceSettings } from '@cairn/contracts';
import { apiQuery, Button, Facts, Icon, QueryState, useDialog } from '@cairn/ui';
import { useSave } from '@cairn/ui/editing';
import { queryOptions, useQuery } from '@tanstack/react-query';
import { DeleteDialog } from '../../core/frame/DeleteDialog';
import { MailboxForm } from './MailboxForm';

const ID = 'bounce-mailbox';

const settingsQuery = queryOptions({
  ...apiQuery(['admin', ID], (api) => api('GET /api/admin/bounce-mailbox')),
  staleTime: 0,
  refetchInterval: ({ state }) => Boolean(state.data?.isChecking) && 1000,
});

function Invitation({ fromAddress }: { fromAddress: string }) {
  const dialog = useDialog();
  return (
    <section className="card mail-state">
      <h2>Returned Email</h2>
      <p>
        {`Email to a dead address often comes back later, to ${fromAddress}. Let the site read those notices, and it puts that resident on the call list. It leaves all other mail there alone.`}
      </p>
      <div>
        <Button look="outline" onClick={() => dialog.open('edit', ID)}>
          Read Returned Email
        </Button>
      </div>
    </section>
  );
}

function describeState({ isChecking, problem, readAt }: BounceSettings) {
  if (isChecking || !(problem ?? readAt))
    return { icon: 'clock', look: '', title: 'Checking the mailbox…' } as const;
  return problem
    ? ({ icon: 'alert', look: 'mail-state-off', title: 'Returned email is not being read' } as const)
    : ({ icon: 'check', look: 'mail-state-on', title: 'Returned email is being read' } as const);
}

function Mailbox({
  settings,
  mailbox,
}: {
  settings: BounceSettings;
  mailbox: NonNullable<BounceSettings['mailbox']>;
}) {
  const { isChecking, problem, readAt } = settings;
  const { username, host, updatedAt } = mailbox;
  const { icon, look, title } = describeState(settings);
  const dialog = useDialog();
  const check = useSave({
    run: (_, api) => api('POST /api/admin/bounce-mailbox/checks'),
    failure: 'Failed to check the mailbox',
  });

  return (
    <section className={`card mail-state ${look}`}>
      <h2 aria-live="polite">
        <Icon name={icon} /> {title}
      </h2>
      <Facts
        inline
        of={{ 'Mailbox:': username, 'At:': host, 'Last read:': readAt && formatDateTime(readAt) }}
      />
      {problem && !isChecking && <p>{problem}</p>}
      {!updatedAt && (
        <p>
          Whoever runs the site has set <code>IMAP_URL</code>, which wins over this page.
        </p>
      )}
      <div className="row edit-buttons">
        <Button look="quiet" icon="repeat" isBusy={check.isPending} onClick={() => check.mutate()}>
          Check Now
        </Button>
        {updatedAt && (
          <>
            <Button look="quiet" icon="edit" onClick={() => dialog.open('edit', ID)}>
              Change Mailbox
            </Button>
            <Button look="quiet" icon="trash" onClick={() => dialog.open('delete', ID)}>
              Stop Reading
            </Button>
          </>
        )}
      </div>
      <DeleteDialog
        id={ID}
        title="Stop Reading"
        question="The site forgets this mailbox, and no longer learns of email that comes back. It goes on sending."
        subject={username}
        run={(_, api) => api('DELETE /api/admin/bounce-mailbox')}
        success="The site no longer reads that mailbox"
        failure="Failed to remove the mailbox"
      />
    </section>
  );
}

/** Offered only once the site sends email. */
export function ReturnedEmail() {
  const dialog = useDialog();
  return (
    <QueryState query={useQuery(settingsQuery)} failure="Failed to fetch the mailbox for returned email">
      {(settings) => (
        <>
          {settings.mailbox ? (
            <Mailbox settings={settings} mailbox={settings.mailbox} />
          ) : (
            settings.fromAddress && <Invitation fromAddress={settings.fromAddress} />
          )}
          {dialog.name === 'edit' && dialog.id === ID && <MailboxForm {...settings} />}
        </>
      )}
    </QueryState>
  );
}
