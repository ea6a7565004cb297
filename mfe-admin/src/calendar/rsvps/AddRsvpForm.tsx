import { addedRsvp } from '@cairn/contracts';
import { TextField } from '@cairn/ui';
import { FormDialog, useDialogForm } from '@cairn/ui/editing';
import { GuestFields } from './GuestFields';

export function AddRsvpForm({ eventId }: { eventId: string }) {
  const form = useDialogForm({
    name: `rsvp:${eventId}`,
    stored: { name: '', partySize: '1', phone: '', email: '' },
    schema: addedRsvp,
    toInput: (values) => ({ ...values, eventId }),
    run: (body, api) => api('POST /api/admin/rsvps', { body }),
    success: 'RSVP added successfully',
    failure: 'Failed to add RSVP',
  });
  const { field } = form;

  return (
    <FormDialog
      form={form}
      title="Add Someone"
      description="For a resident who phoned, or told you in person."
      submitLabel="Add to the List"
    >
      <GuestFields field={field} />
      <TextField
        {...field('email')}
        label="Email"
        hint="With one, they get the same mail as everyone else. Without, it is for you to tell them of a change."
        type="email"
        autoComplete="off"
        isOptional
      />
    </FormDialog>
  );
}
