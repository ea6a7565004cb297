import { rsvpChanges, type Rsvp } from '@cairn/contracts';
import { FormDialog, useDialogForm } from '@cairn/ui/editing';
import { GuestFields } from './GuestFields';

export function EditRsvpForm({ rsvp: { id, name, partySize, phone, updatedAt } }: { rsvp: Rsvp }) {
  const form = useDialogForm({
    name: `rsvp:${id}`,
    stored: { name, partySize: String(partySize), phone: phone ?? '' },
    schema: rsvpChanges,
    run: (body, api) => api('PUT /api/admin/rsvps/:id', { params: { id }, body: { ...body, updatedAt } }),
    success: 'RSVP updated successfully',
    failure: 'Failed to update RSVP',
  });
  const { field } = form;

  return (
    <FormDialog
      form={form}
      title="Edit RSVP"
      description="They are not emailed about this."
      submitLabel="Update RSVP"
    >
      <GuestFields field={field} />
    </FormDialog>
  );
}
