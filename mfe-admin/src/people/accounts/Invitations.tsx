import { accessNames, fullName, type Invitation } from '@cairn/contracts';
import { api, Badge, Button, Day, QueryState, Section, useDialog, type BadgeTone } from '@cairn/ui';
import { ConfirmDelete, useSave } from '@cairn/ui/editing';
import { useQuery } from '@tanstack/react-query';
import { canMailQuery, invitationsQuery } from './accounts.queries';
import { RoleBadge } from './RoleBadge';
import { SetUpEmailLink } from '../mail-settings/SetUpEmailLink';

const CHECK_AGAIN_MS = 3000;

function describeStatus({ delivery, expiresAt }: Invitation): {
  label: string;
  tone: BadgeTone;
  advice?: string;
} {
  if (delivery === 'sending') return { label: 'Sending', tone: 'outline' };
  if (delivery === 'delayed') {
    const advice = 'The mail server has not taken it yet. The site keeps trying, or you can copy a link.';
    return { label: 'Delayed', tone: 'caution', advice };
  }
  if (delivery === 'refused') {
    const advice = 'Their mail server refused it. Check the address, or copy a link and pass it on yourself.';
    return { label: 'Not delivered', tone: 'destructive', advice };
  }
  if (!expiresAt) return { label: 'Needs a new link', tone: 'caution' };
  if (delivery === 'saved') {
    const advice = 'The site was not set up to send email. Copy a link and pass it on yourself.';
    return { label: 'Not delivered', tone: 'caution', advice };
  }
  return { label: delivery ? 'Emailed' : 'Invited by link', tone: 'secondary' };
}

function InvitationCard({ invitation }: { invitation: Invitation }) {
  const { id, email, role, access, delivery, expiresAt } = invitation;
  const name = fullName(invitation);
  const { label, tone, advice } = describeStatus(invitation);
  const dialog = useDialog();
  const canMail = useQuery(canMailQuery).data?.canMail;
  const send = useSave({
    run: (_, api) => api('POST /api/admin/invitations/:id/mail', { params: { id } }),
    success: { title: 'Invitation on its way' },
    failure: 'Failed to send invitation',
  });

  return (
    <li className="card">
      <div className="row">
        <h3>{name}</h3>
        <RoleBadge of={role} />
        <Badge tone={tone}>{label}</Badge>
      </div>
      <p>{email}</p>
      <p>{`Access: ${accessNames[access]}`}</p>
      {advice && (
        <p className="notice">
          {advice} {canMail === false && <SetUpEmailLink />}
        </p>
      )}
      {expiresAt && !advice && (
        <p className="muted">
          Their link works until <Day of={expiresAt} />.
        </p>
      )}
      <div className="row edit-buttons">
        {canMail && (
          <Button look="quiet" icon="mail" about={name} isBusy={send.isPending} onClick={() => send.mutate()}>
            {delivery ? 'Send Again' : 'Send by Email'}
          </Button>
        )}
        <Button look="quiet" icon="external" about={name} onClick={() => dialog.open('link', id)}>
          Copy a Link
        </Button>
        <Button look="quiet" icon="trash" about={name} onClick={() => dialog.open('withdraw', id)}>
          Withdraw
        </Button>
      </div>
      {dialog.name === 'withdraw' && dialog.id === id && (
        <ConfirmDelete
          title="Withdraw Invitation"
          question={`Are you sure you want to withdraw the invitation to ${name}? Its links will stop working.`}
          subject={email}
          run={() => api('DELETE /api/admin/invitations/:id', { params: { id } })}
          success="Invitation withdrawn successfully"
          failure="Failed to withdraw invitation"
        />
      )}
    </li>
  );
}

export function Invitations() {
  const query = useQuery({
    ...invitationsQuery,
    refetchInterval: ({ state }) =>
      state.data?.items.some(({ delivery }) => delivery === 'sending') ? CHECK_AGAIN_MS : false,
  });
  if (query.isPending || query.data?.total === 0) return null;

  return (
    <Section title="Pending Invitations" subtitle="They cannot sign in until they have chosen a password.">
      <QueryState query={query} failure="Failed to fetch invitations">
        {({ items }) => (
          <ul className="records">
            {items.map((invitation) => (
              <InvitationCard key={invitation.id} invitation={invitation} />
            ))}
          </ul>
        )}
      </QueryState>
    </Section>
  );
}
