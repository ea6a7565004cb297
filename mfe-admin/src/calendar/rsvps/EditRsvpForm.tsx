import { rsvpChanges, type Rsvp } from '@cairn/contracts';
import { useDialog } from '@cairn/ui';
import { FormDialog, useForm } from '@cairn/ui/editing';
import { GuestFields } from './GuestFields';

export function EditRsvpForm({ rsvp: { id, name, partySize, phone, updatedAt } }: { rsvp: Rsvp }) {
  const { close } = useDialog();
  const form = useForm({
    name: `rsvp:${id}`,
    stored: { name, partySize: String(partySize), phone: phone ?? '' },
    schema: rsvpChanges,
    run: (body, api) => api('PUT /api/admin/rsvps/:id', { params: { id }, body: { ...body, updatedAt } }),
    success: 'RSVP updated successfully',
    failure: 'Failed to update RSVP',
    onDone: close,
  });
  const { field } = form;

  return (
    <FormDialog
      form={form}
      title="Edit RSVP"
      description="They are not emailed about this."
      submitLabel="Update RSVP"
      onClose={close}
    >
      <GuestFields field={field} />
    </FormDialog>
  );
}
