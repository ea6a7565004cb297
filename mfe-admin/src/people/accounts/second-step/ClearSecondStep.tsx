import { fullName, type User } from '@cairn/contracts';
import { PasswordDialog } from './PasswordDialog';

export function ClearSecondStep({ user }: { user: User }) {
  return (
    <PasswordDialog
      title="Clear Second Step"
      run={(body, api) =>
        api('POST /api/admin/users/:id/second-step/clear', { params: { id: user.id }, body })
      }
      success="Their second step is cleared"
    >
      <p>
        {`This removes the passkeys, authenticator app and recovery codes of ${fullName(user)}, and signs them out everywhere. They sign in with their password, and can then set up a new second step.`}
      </p>
      <p className="notice">Make sure that it is really they who are asking. Call them, or ask in person.</p>
    </PasswordDialog>
  );
}
