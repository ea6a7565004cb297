import { Button, Dialog, useDialog, useSettings, useUser } from '@cairn/ui';
import { useAskBeforeLeaving } from '@cairn/ui/editing';
import { useState } from 'react';
import { PasswordDialog } from './PasswordDialog';

export function RecoveryCodesDialog({ codes }: { codes: string[] }) {
  const { close } = useDialog();
  useAskBeforeLeaving();
  const file = [
    `Recovery codes for ${useUser()?.email} at ${useSettings().siteUrl}`,
    'Each works once.',
    '',
    ...codes,
  ];

  return (
    <Dialog
      title="Save Your Recovery Codes"
      description="If you lose your phone, each of these signs you in once, after your password. They are not shown again."
      onClose={close}
    >
      <ul className="card recovery-codes">
        {codes.map((code) => (
          <li key={code}>
            <code>{code}</code>
          </li>
        ))}
      </ul>
      <p>Write them down or print the file, and keep them away from your phone.</p>
      <div className="form-actions">
        <Button onClick={close}>I Have Saved Them</Button>
        <a
          className="button button-outline"
          download="recovery-codes.txt"
          href={`data:text/plain;charset=utf-8,${encodeURIComponent(file.join('\r\n'))}`}
        >
          Download
        </a>
      </div>
    </Dialog>
  );
}

export function NewRecoveryCodes() {
  const [codes, setCodes] = useState<string[]>();
  if (codes) return <RecoveryCodesDialog codes={codes} />;
  return (
    <PasswordDialog
      title="Make New Recovery Codes"
      submitLabel="Make New Codes"
      run={async (body, api) =>
        setCodes((await api('POST /api/user/second-step/recovery-codes', { body })).recoveryCodes)
      }
    >
      <p>The codes that you have now will stop working.</p>
    </PasswordDialog>
  );
}
