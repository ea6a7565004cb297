import { userChanges, type User } from '@cairn/contracts';
import { PasswordField, useUser } from '@cairn/ui';
import { FormDialog, useDialogForm } from '@cairn/ui/editing';
import { PersonFields, toFormValues } from './PersonFields';
import { userFailure } from './user-failure';

export function EditUserForm({ user }: { user: User }) {
  const isOwn = useUser()?.id === user.id;
  const form = useDialogForm({
    name: `user:${user.id}`,
    stored: toFormValues(user),
    schema: userChanges,
    run: (body, api) =>
      api('PUT /api/admin/users/:id', {
        params: { id: user.id },
        body: { ...body, updatedAt: user.updatedAt },
      }),
    success: { title: 'User updated successfully' },
    failureToast: userFailure('Failed to update user'),
  });

  return (
    <FormDialog form={form} title="Edit User" submitLabel="Update User">
      <PersonFields field={form.field} isOwn={isOwn} />
      <PasswordField
        {...form.field('password')}
        label="New password"
        hint={
          isOwn
            ? 'Leave it blank to keep the current one. A new one, of at least 12 characters, signs you out on your other devices.'
            : 'Leave it blank to keep the current one. A new one, of at least 12 characters, signs them out on their devices.'
        }
        autoComplete="new-password"
        isOptional
      />
      {isOwn && (form.values.password !== '' || form.values.email.trim().toLowerCase() !== user.email) && (
        <PasswordField
          {...form.field('currentPassword')}
          label="Current password"
          hint="You need it to change your own email or password."
          autoComplete="current-password"
        />
      )}
    </FormDialog>
  );
}
