import { passwordAgain, type Api } from '@cairn/contracts';
import { Dialog, PasswordField, useDialog, useUser, type Toast } from '@cairn/ui';
import { Form, useForm } from '@cairn/ui/editing';
import type { ReactNode } from 'react';

interface PasswordDialogProps {
  title: string;
  submitLabel?: string;
  run: (body: { currentPassword: string }, api: Api) => Promise<unknown>;
  /** Left out, the dialog is the first step of several, and stays open for the caller to replace. */
  success?: string | Toast;
  children: ReactNode;
}

/** Asks for the password again, and says what giving it will do. */
export function PasswordDialog({ title, submitLabel = title, run, success, children }: PasswordDialogProps) {
  const { close } = useDialog();
  const form = useForm({
    name: 'password-again',
    stored: { currentPassword: '' },
    schema: passwordAgain,
    run,
    success,
    onDone: success ? close : undefined,
  });

  return (
    <Dialog title={title} onClose={close}>
      <Form form={form} submitLabel={submitLabel} onCancel={close}>
        {children}
        <PasswordField
          {...form.field('currentPassword')}
          label="Current password"
          autoComplete="current-password"
        />
        <input hidden readOnly autoComplete="username" value={useUser()?.email ?? ''} />
      </Form>
    </Dialog>
  );
}
