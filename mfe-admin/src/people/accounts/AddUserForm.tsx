import { INVITATION_DAYS, newUserForm, PASSWORD_ADVICE } from '@cairn/contracts';
import { PasswordField, RadioField, useDialog } from '@cairn/ui';
import { FormDialog, useForm } from '@cairn/ui/editing';
import { useQuery } from '@tanstack/react-query';
import { useRef, useState } from 'react';
import { canMailQuery } from './accounts.queries';
import { PersonFields, toFormValues } from './PersonFields';
import { userFailure } from './user-failure';
import { SetUpEmailLink } from '../mail-settings/SetUpEmailLink';

const METHODS = { password: 'I choose a password', mail: 'Email an invitation', link: 'Invite with a link' };

const OUTCOMES = {
  password: {
    submitLabel: 'Add User',
    success: {
      title: 'User added successfully',
      description: 'The new board member can now log in to the system.',
    },
  },
  mail: {
    submitLabel: 'Send Invitation',
    success: {
      title: 'Invitation on its way',
      description: 'Their account is ready once they choose a password.',
    },
  },
  link: { submitLabel: 'Make the Link', success: { title: 'Invitation created' } },
};

type Method = keyof typeof METHODS;

export function AddUserForm() {
  const dialog = useDialog();
  const canMail = useQuery(canMailQuery).data?.canMail ?? true;
  const { mail, ...withoutMail } = METHODS;
  const [method, setMethod] = useState<Method>('password');
  const invitationId = useRef('');
  const form = useForm({
    name: 'user:new',
    stored: toFormValues(undefined, dialog.id === 'admin' || dialog.id === 'requests' ? dialog.id : 'board'),
    schema: newUserForm,
    toInput: ({ password, ...person }) => (method === 'password' ? { ...person, password } : person),
    async run({ password, ...person }, api) {
      if (password) return api('POST /api/admin/users', { body: { ...person, password } });
      const body = { ...person, byMail: method === 'mail' };
      invitationId.current = (await api('POST /api/admin/invitations', { body })).id;
    },
    success: OUTCOMES[method].success,
    failureToast: userFailure('Failed to add user'),
    onDone: () => (method === 'link' ? dialog.open('link', invitationId.current) : dialog.close()),
  });

  return (
    <FormDialog
      form={form}
      title="Add User"
      description="Every administrator is told by email when an account is added."
      submitLabel={OUTCOMES[method].submitLabel}
    >
      <PersonFields field={form.field} />
      <RadioField
        name="wayIn"
        label="How they get started"
        options={canMail ? METHODS : withoutMail}
        value={method}
        onChange={({ target }) => setMethod(target.value as Method)}
      />
      {!canMail && (
        <p className="muted">
          The site cannot email invitations yet. <SetUpEmailLink />
        </p>
      )}
      {method === 'password' ? (
        <PasswordField
          {...form.field('password')}
          label="Password"
          hint={PASSWORD_ADVICE}
          autoComplete="new-password"
        />
      ) : (
        <p className="muted">
          They open the link within {INVITATION_DAYS} days, and choose their own password.
        </p>
      )}
    </FormDialog>
  );
}
