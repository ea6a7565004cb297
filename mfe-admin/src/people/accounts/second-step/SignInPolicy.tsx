import { Button, QueryState, Section, useDialog } from '@cairn/ui';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { Link } from 'react-router-dom';
import { secondStepQuery } from './second-step.queries';
import { PasswordDialog } from './PasswordDialog';

function ChangePolicy({ isOn }: { isOn: boolean }) {
  // Fixed when the dialog opens, so that a refetch cannot turn the question around.
  const [isRequired] = useState(!isOn);
  return (
    <PasswordDialog
      title={isRequired ? 'Require a Second Step' : 'Stop Requiring It'}
      run={(body, api) => api('PUT /api/admin/sign-in-policy', { body: { ...body, isRequired } })}
      success={isRequired ? 'A second step is now required' : 'A second step is now optional'}
    >
      <p>
        {isRequired
          ? 'It holds at once. Whoever has no second step can do nothing until they set one up, not even post an alert, so tell everyone first.'
          : 'Whoever has a second step keeps it, until they remove it themselves.'}
      </p>
    </PasswordDialog>
  );
}

export function SignInPolicy() {
  const dialog = useDialog();
  return (
    <Section title="Two-Step Sign-In">
      <QueryState query={useQuery(secondStepQuery)} failure="Failed to fetch the sign-in rule">
        {({ isRequired, methods }) => (
          <div className="card">
            <p>
              {isRequired
                ? 'Every account must have a passkey or an authenticator app, as well as a password.'
                : 'Each person chooses whether to add a passkey or an authenticator app to their password.'}
            </p>
            {isRequired || methods.some(({ isUsable }) => isUsable) ? (
              <div className="row">
                <Button look="outline" onClick={() => dialog.open('sign-in-policy')}>
                  {isRequired ? 'Stop Requiring It' : 'Require It for Everyone'}
                </Button>
              </div>
            ) : (
              <p className="muted">
                To require it for everyone, first set up your own under{' '}
                <Link to="/admin/account/two-step">My Account</Link>.
              </p>
            )}
            {dialog.name === 'sign-in-policy' && <ChangePolicy isOn={isRequired} />}
          </div>
        )}
      </QueryState>
    </Section>
  );
}
