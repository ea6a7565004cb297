import {
  accessAbilities,
  accountChanges,
  can,
  fullName,
  PASSWORD_ADVICE,
  passwordChange,
  type User,
} from '@cairn/contracts';
import { ArrowLink, PageHeading, PasswordField, TextField, useUser } from '@cairn/ui';
import { Form, PictureField, useForm } from '@cairn/ui/editing';

function DetailsForm({ user }: { user: User }) {
  const form = useForm({
    name: 'my-account',
    stored: {
      firstName: user.firstName,
      lastName: user.lastName,
      profileImageUrl: user.profileImageUrl ?? '',
    },
    schema: accountChanges,
    run: (body, api) => api('PUT /api/user', { body: { ...body, updatedAt: user.updatedAt } }),
    success: 'Account updated successfully',
    failure: 'Failed to update account',
  });
  const { field, values } = form;
  // Uploading takes this permission.
  const hasPicture = can(user, 'content');

  return (
    <section className="card">
      <h2>{hasPicture ? 'Your name and picture' : 'Your name'}</h2>
      <Form form={form} submitLabel="Save Changes">
        <div className="field-pair">
          <TextField {...field('firstName')} label="First name" autoComplete="given-name" />
          <TextField {...field('lastName')} label="Last name" autoComplete="family-name" />
        </div>
        {hasPicture && (
          <PictureField {...field('profileImageUrl')} label="Picture" personName={fullName(values)} />
        )}
      </Form>
    </section>
  );
}

function PasswordForm({ email }: Pick<User, 'email'>) {
  const form = useForm({
    name: 'my-password',
    stored: { currentPassword: '', password: '' },
    schema: passwordChange,
    run: (body, api) => api('PUT /api/user/password', { body }),
    success: 'Password changed successfully',
    failure: 'Failed to change password',
  });

  return (
    <section className="card">
      <h2>Your password</h2>
      <p className="muted">Changing it signs you out on your other devices. You stay signed in here.</p>
      <Form form={form} submitLabel="Change Password">
        <PasswordField
          {...form.field('currentPassword')}
          label="Current password"
          autoComplete="current-password"
        />
        <PasswordField
          {...form.field('password')}
          label="New password"
          hint={PASSWORD_ADVICE}
          autoComplete="new-password"
        />
        {/* It tells a password manager whose password this is. */}
        <input hidden readOnly autoComplete="username" value={email} />
      </Form>
    </section>
  );
}

export function MyAccountPage() {
  const user = useUser();
  if (!user) return null;
  return (
    <>
      <PageHeading title="My Account" subtitle={`You sign in as ${user.email}.`} />
      <p className="muted">{`You can ${accessAbilities[user.access]}.`}</p>
      <DetailsForm user={user} />
      <PasswordForm email={user.email} />
      <section className="card">
        <h2>Two-step sign-in</h2>
        <p>
          {user.hasSecondStep
            ? 'It is on. After your password, the site asks for a passkey or a code.'
            : 'It is off. Add a passkey or an authenticator app, so that a stolen password is not enough.'}
        </p>
        <p>
          <ArrowLink to="/admin/account/two-step">
            {user.hasSecondStep ? 'Manage Two-Step Sign-In' : 'Set Up Two-Step Sign-In'}
          </ArrowLink>
        </p>
      </section>
    </>
  );
}
