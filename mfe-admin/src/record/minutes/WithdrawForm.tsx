import { newWithdrawal } from '@cairn/contracts';
import { TextArea } from '@cairn/ui';
import { FormDialog, useDialogForm } from '@cairn/ui/editing';

export function WithdrawForm({ id }: { id: string }) {
  const form = useDialogForm({
    name: `withdraw:${id}`,
    stored: { reason: '' },
    schema: newWithdrawal,
    run: (body, api) => api('POST /api/admin/meeting-notes/:id/withdrawal', { params: { id }, body }),
    success: 'The minutes are now for the board only',
    failure: 'Failed to withdraw the minutes',
  });

  return (
    <FormDialog form={form} title="Withdraw From Public View" submitLabel="Withdraw Minutes">
      <p className="notice">
        This is for minutes that should never have been public, such as those of a closed session. Meeting
        Notes will tell residents the meeting’s date and type, and that its minutes were withdrawn.
      </p>
      <TextArea
        {...form.field('reason')}
        label="Reason"
        hint="It stays with the minutes, for whoever may read them."
        rows={2}
      />
    </FormDialog>
  );
}
