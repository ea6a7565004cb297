import { formatDate, type SecondStepMethod, type SecondStepStatus } from '@cairn/contracts';
import { Button, PageHeading, QueryState, useDialog, useUser } from '@cairn/ui';
import { canUsePasskeys } from '@cairn/ui/passkeys';
import { useQuery } from '@tanstack/react-query';
import { secondStepQuery } from './second-step.queries';
import { AddMethod } from './AddMethod';
import { PasswordDialog } from './PasswordDialog';
import { NewRecoveryCodes } from './RecoveryCodes';
import './second-step.css';

const WHY_UNUSABLE = {
  authenticator: 'It stopped working when the site’s secret key changed. Set the app up again.',
  passkey: 'It was made for another web address, and does not work at this one.',
};

function MethodRow({ method, canRemove }: { method: SecondStepMethod; canRemove: boolean }) {
  const { id, kind, name, createdAt, lastUsedAt, isUsable } = method;
  const dialog = useDialog();
  return (
    <li>
      <div>
        <b>{name}</b>
        <p className="muted">
          {`${kind === 'passkey' ? 'Passkey added' : 'Added'} ${formatDate(createdAt)}.`}
          {lastUsedAt && ` Last used ${formatDate(lastUsedAt)}.`}
        </p>
        {!isUsable && <p className="notice">{WHY_UNUSABLE[kind]}</p>}
      </div>
      {canRemove && (
        <Button look="quiet" icon="trash" about={name} onClick={() => dialog.open('remove-method', id)}>
          Remove
        </Button>
      )}
    </li>
  );
}

function Methods({
  status: { methods, recoveryCodesLeft, isRequired, allowsPasskeys },
}: {
  status: SecondStepStatus;
}) {
  const dialog = useDialog();
  const chosen = methods.find(({ id }) => id === dialog.id);
  const hasApp = methods.some(({ kind }) => kind === 'authenticator');
  const offersPasskey = allowsPasskeys && canUsePasskeys();

  return (
    <div className="card">
      {methods.length === 0 && <p>You sign in with your password alone.</p>}
      {methods.length > 0 && (
        <ul className="second-steps">
          {methods.map((method) => (
            <MethodRow key={method.id} method={method} canRemove={!isRequired || methods.length > 1} />
          ))}
          <li>
            <div>
              <b>Recovery codes</b>
              <p className={recoveryCodesLeft > 2 ? 'muted' : 'notice'}>{`${recoveryCodesLeft} left.`}</p>
            </div>
            <Button look="quiet" icon="repeat" onClick={() => dialog.open('recovery-codes')}>
              Make New Codes
            </Button>
          </li>
        </ul>
      )}
      <div className="row">
        {offersPasskey && (
          <Button look="outline" icon="plus" onClick={() => dialog.open('add-passkey')}>
            Add a Passkey
          </Button>
        )}
        <Button
          look="outline"
          icon={hasApp ? 'repeat' : 'plus'}
          onClick={() => dialog.open('add-authenticator')}
        >
          {hasApp ? 'Replace the App' : 'Add an Authenticator App'}
        </Button>
      </div>
      {!offersPasskey && (
        <p className="muted">
          {allowsPasskeys
            ? 'This browser cannot make passkeys.'
            : 'Passkeys need the site to have an https address.'}
        </p>
      )}
      {dialog.name === 'remove-method' && chosen && (
        <PasswordDialog
          title="Remove Second Step"
          run={(body, api) =>
            api('POST /api/user/second-step/methods/:id/remove', { params: { id: chosen.id }, body })
          }
          success="It is removed"
        >
          <p>
            {`“${chosen.name}” will no longer sign you in, and you are signed out on your other devices.`}
            {methods.length === 1 && ' Your password alone will then be enough.'}
          </p>
        </PasswordDialog>
      )}
    </div>
  );
}

export function SecondStepPage() {
  const { name } = useDialog();
  return (
    <>
      <PageHeading
        title="Two-Step Sign-In"
        subtitle="After your password, the site asks for a passkey or a code. A stolen password is then not enough."
      />
      {useUser()?.needsSecondStep && (
        <p className="notice">This site requires a second step. Set one up, and you can carry on.</p>
      )}
      <QueryState query={useQuery(secondStepQuery)} failure="Failed to fetch your second step">
        {(status) => <Methods status={status} />}
      </QueryState>
      {name === 'add-passkey' && <AddMethod kind="passkey" />}
      {name === 'add-authenticator' && <AddMethod kind="authenticator" />}
      {name === 'recovery-codes' && <NewRecoveryCodes />}
    </>
  );
}
