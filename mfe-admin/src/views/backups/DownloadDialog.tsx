import { formatDateTime, formatFileSize, passwordAgain, type Backup } from '@cairn/contracts';
import { Dialog, PasswordField, useDialog, useUser } from '@cairn/ui';
import { Form, useDialogForm } from '@cairn/ui/editing';

/** The browser fetches it, and so shows progress, can resume, and holds none of it in memory. */
function download(name: string, token: string) {
  const href = `/api/admin/backups/${name}?token=${token}`;
  Object.assign(document.createElement('a'), { href, download: name }).click();
}

export function DownloadDialog({ backup: { name, createdAt, size } }: { backup: Backup }) {
  const { close } = useDialog();
  const form = useDialogForm({
    name: 'backup-download',
    stored: { currentPassword: '' },
    schema: passwordAgain,
    run: async (body, api) => download(name, (await api('POST /api/admin/backups/pass', { body })).token),
    success: { title: 'The download has begun', description: 'Look for it among your browser’s downloads.' },
    failure: 'Failed to download the backup',
  });

  return (
    <Dialog
      title="Download Backup"
      description={`Made on ${formatDateTime(createdAt)} (${formatFileSize(size)}).`}
      onClose={close}
    >
      <Form form={form} submitLabel="Download" onCancel={close}>
        <p>
          It holds residents’ messages, the board’s accounts and everything marked “Board only”. Keep it
          somewhere private, and do not email it.
        </p>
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
