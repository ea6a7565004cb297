import { bounceMailboxFields, imapSecurities, type BounceSettings } from '@cairn/contracts';
import { PasswordField, SelectField, TextField } from '@cairn/ui';
import { FormDialog, useDialogForm } from '@cairn/ui/editing';

const exact = { autoCapitalize: 'none', autoComplete: 'off', spellCheck: false };

export function MailboxForm({ mailbox, suggested, fromAddress }: BounceSettings) {
  const {
    username = fromAddress ?? '',
    host = '',
    port = 993,
    security = 'tls',
  } = mailbox ?? suggested ?? {};
  const form = useDialogForm({
    name: 'bounce-mailbox',
    stored: { username, password: '', host, port: String(port), security },
    schema: bounceMailboxFields,
    run: (body, api) =>
      api('PUT /api/admin/bounce-mailbox', { body: { ...body, updatedAt: mailbox?.updatedAt ?? undefined } }),
    success: { title: 'Saved', description: 'The site is checking the mailbox.' },
    failure: 'The mailbox is not saved',
  });
  const { field, values } = form;
  const isSendingAccount = values.host === suggested?.host && values.username === suggested.username;
  const whenEmpty = mailbox
    ? 'Leave this empty to keep the one in use.'
    : isSendingAccount && 'Leave this empty to use the one that the site sends with.';

  return (
    <FormDialog
      form={form}
      title="Read Returned Email"
      description={
        suggested
          ? 'These details are those of the account that sends, and usually need no change.'
          : 'Enter the IMAP details of the mailbox that the site sends from. A sending service such as Brevo must first be told to forward bounces there. Microsoft’s mailboxes cannot be read.'
      }
      submitLabel="Save and Check"
    >
      <TextField {...field('username')} {...exact} label="Mailbox user name" />
      <PasswordField
        {...field('password')}
        label="Mailbox password"
        hint={whenEmpty || 'It is stored encrypted, and never shown again.'}
        autoComplete="new-password"
      />
      <TextField {...field('host')} {...exact} label="IMAP server" inputMode="url" />
      <div className="field-pair">
        <TextField {...field('port')} label="Port" inputMode="numeric" />
        <SelectField {...field('security')} label="Security" options={imapSecurities} />
      </div>
    </FormDialog>
  );
}
