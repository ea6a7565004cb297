import { accessNames, fullName, isApiError, type User } from '@cairn/contracts';
import { api, Avatar, Button, Day, useDialog, useUser } from '@cairn/ui';
import { ConfirmDelete } from '@cairn/ui/editing';
import { RoleBadge } from './RoleBadge';
import { TheirRequests } from './TheirRequests';
import { ClearSecondStep } from './second-step/ClearSecondStep';

function ConfirmRemoval({ user }: { user: User }) {
  return (
    <ConfirmDelete
      title="Remove User"
      question={`Are you sure you want to remove ${fullName(user)}? They will no longer be able to access the admin system.`}
      subject={user.email}
      run={() => api('DELETE /api/admin/users/:id', { params: { id: user.id } })}
      success={{
        title: 'User removed successfully',
        description: 'The user can no longer access the admin system.',
      }}
      failureToast={(problem) => ({
        title: 'Failed to remove user',
        description: isApiError(problem) ? problem.message : 'Please try again.',
      })}
    >
      <p>
        The account is erased for good. What they wrote stays on the site under their name, and any
        invitations they made are withdrawn.
      </p>
      <TheirRequests id={user.id} />
    </ConfirmDelete>
  );
}

function UserRow({ user }: { user: User }) {
  const dialog = useDialog();
  const isOwn = useUser()?.id === user.id;
  const name = fullName(user);

  return (
    <tr>
      <th scope="row">
        <span className="user-name">
          <Avatar name={name} src={user.profileImageUrl} />
          <span>
            {name} {isOwn && <span className="muted">(you)</span>}
          </span>
        </span>
      </th>
      <td className="user-email">
        {user.email}
        <div className="row muted">
          {user.hasSecondStep ? 'Two steps' : 'Password only'}
          {user.hasSecondStep && !isOwn && (
            <Button
              look="quiet"
              about={`second step of ${name}`}
              onClick={() => dialog.open('clear-second-step', user.id)}
            >
              Clear
            </Button>
          )}
        </div>
      </td>
      <td>
        <div className="user-access">
          <RoleBadge of={user.role} />
          <b>{accessNames[user.access]}</b>
        </div>
      </td>
      <td className="user-added">
        <Day of={user.createdAt} />
      </td>
      <td>
        <div className="row edit-buttons">
          <Button
            look="quiet"
            icon="edit"
            title="Edit"
            about={name}
            onClick={() => dialog.open('edit', user.id)}
          >
            Edit
          </Button>
          {!isOwn && (
            <Button
              look="quiet"
              icon="trash"
              title="Delete"
              about={name}
              onClick={() => dialog.open('delete', user.id)}
            >
              Delete
            </Button>
          )}
        </div>
      </td>
    </tr>
  );
}

export function UsersTable({ users }: { users: User[] }) {
  const dialog = useDialog();
  const chosen = users.find(({ id }) => id === dialog.id);

  return (
    <div className="users">
      <table>
        <thead>
          <tr>
            {['Name', 'Email', 'Role and Access', 'Added', 'Actions'].map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {users.map((user) => (
            <UserRow key={user.id} user={user} />
          ))}
        </tbody>
      </table>
      {chosen && dialog.name === 'delete' && <ConfirmRemoval user={chosen} />}
      {chosen && dialog.name === 'clear-second-step' && <ClearSecondStep user={chosen} />}
    </div>
  );
}
