import { methodDetails, type MethodKind, type MethodSetup } from '@cairn/contracts';
import { Dialog, TextField, toast, useDialog } from '@cairn/ui';
import { Form, useForm } from '@cairn/ui/editing';
import { createPasskey } from '@cairn/ui/passkeys';
import { useState } from 'react';
import { QrCode } from '../../../core/frame/QrCode';
import { PasswordDialog } from './PasswordDialog';
import { RecoveryCodesDialog } from './RecoveryCodes';

const WORDS = {
  authenticator: {
    title: 'Add an Authenticator App',
    about:
      'An app on your phone shows a new six-digit code every 30 seconds, even with no signal. Google Authenticator, Microsoft Authenticator and most password managers will do.',
    submitLabel: 'Check the Code',
    success: 'The authenticator app is added',
  },
  passkey: {
    title: 'Add a Passkey',
    about:
      'Your phone or computer confirms that it is you, by fingerprint, face or PIN. A security key works too.',
    submitLabel: 'Make the Passkey',
    success: 'The passkey is added',
  },
};

function AppInstructions({ authenticator: { uri, key } }: { authenticator: { uri: string; key: string } }) {
  return (
    <div className="stack authenticator">
      <p>
        Scan this with the app. If the app is on this device, <a href={uri}>open it there</a>.
      </p>
      <QrCode url={uri} label="QR code for the authenticator app" />
      <p>
        Or type this key into the app: <code>{key.replace(/.{4}(?!$)/g, '$& ')}</code>
      </p>
    </div>
  );
}

interface FinishProps {
  kind: MethodKind;
  setup: MethodSetup;
  onFirstMethod: (recoveryCodes: string[]) => void;
}

/** A passkey is made on a press of its own, because Safari refuses one that follows a request. */
function Finish({ kind, setup: { token, authenticator, passkey: options }, onFirstMethod }: FinishProps) {
  const { close } = useDialog();
  const { title, submitLabel, success } = WORDS[kind];
  const form = useForm({
    name: `add-${kind}`,
    stored: { name: '', oneTimePassword: '' },
    schema: methodDetails,
    // Named as a password, the code is kept out of drafts.
    toInput: ({ name, oneTimePassword: code }) => ({ name, code }),
    async run(details, api) {
      const body = { ...details, token, passkey: options ? await createPasskey(options) : undefined };
      const { recoveryCodes } = await api('POST /api/user/second-step/methods', { body });
      if (recoveryCodes.length > 0) return onFirstMethod(recoveryCodes);
      close();
      toast({ title: 'Success', description: success });
    },
  });

  return (
    <Dialog title={title} onClose={close}>
      <Form form={form} submitLabel={submitLabel} onCancel={close}>
        {authenticator ? (
          <>
            <AppInstructions authenticator={authenticator} />
            <TextField
              {...form.field('oneTimePassword')}
              name="code"
              error={form.problem?.fields?.code}
              label="Code that the app shows"
              inputMode="numeric"
              autoComplete="one-time-code"
            />
          </>
        ) : (
          <TextField
            {...form.field('name')}
            label="Name"
            hint="To tell it from others later, such as “My phone”."
            autoComplete="off"
            isOptional
          />
        )}
      </Form>
    </Dialog>
  );
}

export function AddMethod({ kind }: { kind: MethodKind }) {
  const [setup, setSetup] = useState<MethodSetup>();
  const [codes, setCodes] = useState<string[]>();
  if (codes) return <RecoveryCodesDialog codes={codes} />;
  if (setup) return <Finish kind={kind} setup={setup} onFirstMethod={setCodes} />;
  return (
    <PasswordDialog
      title={WORDS[kind].title}
      submitLabel="Continue"
      run={async (body, api) =>
        setSetup(await api('POST /api/user/second-step/setups', { body: { ...body, method: kind } }))
      }
    >
      <p>{WORDS[kind].about}</p>
    </PasswordDialog>
  );
}
