import { EmptyState, PagedList, PageHeading, Section, useDialog, usePaging } from '@cairn/ui';
import { useQuery } from '@tanstack/react-query';
import { CreateButton } from '../../core/frame/CreateButton';
import { EditDialog } from '../../core/frame/EditDialog';
import { accountQuery, usersQuery } from './accounts.queries';
import { AddUserForm } from './AddUserForm';
import { EditUserForm } from './EditUserForm';
import { InvitationLinkDialog } from './InvitationLinkDialog';
import { Invitations } from './Invitations';
import { SignInPolicy } from './second-step/SignInPolicy';
import { UsersTable } from './UsersTable';
import './accounts.css';

export function UsersPage() {
  const paging = usePaging(50);
  const query = useQuery(usersQuery(paging));
  const dialog = useDialog();

  return (
    <>
      <PageHeading
        title="User Management"
        subtitle="Everyone here can sign in. Give each only the access that they need."
        action={<CreateButton>Add User</CreateButton>}
      />
      <div className="stack-wide">
        <Section title={query.data ? `Board Members (${query.data.total})` : 'Board Members'}>
          <PagedList query={query} paging={paging} failure="Failed to fetch users">
            {(users) =>
              users.length === 0 ? (
                <EmptyState
                  title="No board members found"
                  action={<CreateButton>Create First User</CreateButton>}
                />
              ) : (
                <UsersTable users={users} />
              )
            }
          </PagedList>
        </Section>
        <Invitations />
        <SignInPolicy />
      </div>
      {dialog.name === 'new' && <AddUserForm />}
      {dialog.name === 'edit' && (
        <EditDialog title="Edit User" query={accountQuery(dialog.id)} failure="Failed to fetch user">
          {(user) => <EditUserForm user={user} />}
        </EditDialog>
      )}
      {dialog.name === 'link' && <InvitationLinkDialog />}
    </>
  );
}
